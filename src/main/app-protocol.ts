import { join } from 'node:path';
import { API_ROOT } from '../contract/core/route';
import { PACKAGE_ROOT } from '../server/services/package-files';
import { notFound, serveBundle } from './bundle';
import type { Desktop } from './desktop';
import { jsonReply, type Reply } from './district/reply';
import { tileHosts } from './district/tile-hosts';
import { APP_URL } from './links';
import { toProblem } from './problems';

const BUNDLE = join(PACKAGE_ROOT, 'dist/renderer');

/** The page says what it sends and wants. Who it is, and what is cached, is not for it to say. */
const FROM_PAGE = /^(accept|content-type|idempotency-key|dipper-.*)$/;
/** Of the rest, the cookie holds the token, and the others describe a connection that has ended. */
const FROM_SERVER = /^(content-(type|disposition)|etag|retry-after|dipper-.*)$/;

const only = (names: RegExp, headers: Iterable<[string, string]>) =>
  Object.fromEntries([...headers].filter(([name]) => names.test(name)));

function toResponse({ status, headers, body }: Reply, request: Request): Response {
  const isKnown = headers.etag && headers.etag === request.headers.get('if-none-match');
  return new Response(isKnown || body.length === 0 ? null : body, {
    status: isKnown ? 304 : status,
    headers: {
      ...only(FROM_SERVER, Object.entries(headers)),
      'cache-control': 'no-store',
      // Whatever the server sends, it never runs as a page beside the bridge.
      'content-security-policy': "default-src 'none'; sandbox",
      'x-content-type-options': 'nosniff',
    },
  });
}

async function callApi(desktop: Desktop, request: Request, path: string): Promise<Reply> {
  try {
    const { method, headers } = request;
    const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
    const call = { method, path, body, headers: only(FROM_PAGE, headers) };
    return await desktop.connected().gateway.answer(call);
  } catch (error) {
    const problem = toProblem(error, desktop.log);
    return jsonReply(problem, problem.status);
  }
}

/** Everything under app://: the renderer's files, and /api passed on to the district's server. */
export async function answerRequest(desktop: Desktop, request: Request): Promise<Response> {
  const { protocol, host, pathname, search } = new URL(request.url);
  if (`${protocol}//${host}` !== APP_URL) return notFound();
  if (pathname.startsWith(`${API_ROOT}/`)) {
    const path = pathname.slice(API_ROOT.length) + search;
    return toResponse(await callApi(desktop, request, path), request);
  }
  if (request.method !== 'GET' || pathname.startsWith('/api/')) return notFound();
  const { district } = desktop;
  return serveBundle(BUNDLE, pathname, async () => (district ? tileHosts(district.client) : []));
}
