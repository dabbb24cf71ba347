import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { mayFetch } from '../../domain/outside';
import { readSettings } from '../features/settings/queries';
import { Refusal } from '../records/refusal';
import { PACKAGE_ROOT } from '../services/package-files';
import type { Services } from '../services/services';
import { sendProblem } from './problems';

const RENDERER = join(PACKAGE_ROOT, 'dist/renderer');

async function contentPolicy({ database, offline }: Services): Promise<string> {
  const settings = await readSettings(database.read);
  const hosts = [settings.MAP_STYLE_URL, settings.MAP_DARK_STYLE_URL, settings.MAP_SATELLITE_URL]
    .filter((url) => mayFetch({ offline }, url))
    .map((url) => new URL(url).origin)
    .join(' ');
  return [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' data: blob: ${hosts}`,
    `connect-src 'self' ${hosts}`,
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built app. Any address outside the API and the assets is one of its screens. */
export async function registerPages(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(RENDERER, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });
  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/(api|assets)\//.test(request.url)) {
      const path = request.url.split('?')[0] ?? '';
      return sendProblem(
        new Refusal('not-found', `There is no ${request.method} ${path}.`),
        request,
        reply,
      );
    }
    const page = /^\/public([/?]|$)/.test(request.url) ? 'residents.html' : 'index.html';
    return reply
      .header('content-security-policy', await contentPolicy(services))
      .header('cache-control', 'no-cache')
      .sendFile(page, RENDERER, { cacheControl: false, etag: false, lastModified: false });
  });
}
