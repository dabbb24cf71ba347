import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

export const notFound = () => new Response('Not found', { status: 404 });

async function fileResponse(path: string, headers = {}): Promise<Response> {
  const bytes = await readFile(path).catch(() => null);
  if (!bytes) return notFound();
  const type = MEDIA_TYPES[extname(path)] ?? 'application/octet-stream';
  return new Response(bytes, {
    headers: { 'content-type': type, 'x-content-type-options': 'nosniff', ...headers },
  });
}

function decoded(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return '';
  }
}

function contentPolicy(tileHosts: string[]): string {
  const hosts = tileHosts.join(' ');
  return [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' data: blob: ${hosts}`,
    `connect-src 'self' ${hosts}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built renderer. Any address outside its assets is one of its screens. */
export async function serveBundle(
  bundle: string,
  pathname: string,
  tileHosts: () => Promise<string[]>,
): Promise<Response> {
  if (!pathname.startsWith('/assets/')) {
    const policy = contentPolicy(await tileHosts());
    return fileResponse(join(bundle, 'index.html'), { 'content-security-policy': policy });
  }
  const path = join(bundle, decoded(pathname));
  return path.startsWith(join(bundle, 'assets') + sep) ? fileResponse(path) : notFound();
}
