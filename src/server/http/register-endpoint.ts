import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { API_ROOT } from '../../contract/core/route';
import type { User } from '../../contract/users';
import { asBuffer } from '../../formats/decode-text';
import { MOST_FILE_BYTES } from '../../formats/limits';
import { earlierAnswer } from '../records/idempotency';
import { Refusal } from '../records/refusal';
import type { Services } from '../services/services';
import { authorise } from './authorise';
import { attemptOf, callerOf } from './caller';
import { checkOrigin } from './credentials';
import type { Download, Endpoint, StreamedDownload } from './endpoint';
import { schemaOf } from './openapi';

const MOST_JSON_BYTES = 8 * 1024 * 1024;
const MOST_PUBLIC_BYTES = 16 * 1024;

function sendFile(reply: FastifyReply, file: Download | StreamedDownload) {
  const { fileName, mediaType } = file;
  const plain = fileName.replace(/[^\w .-]/g, '_');
  const exact = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (c) => `%${c.charCodeAt(0).toString(16)}`,
  );
  return reply
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${exact}`)
    .type(mediaType)
    .send('stream' in file ? file.stream : asBuffer(file.bytes));
}

export function registerEndpoint(
  app: FastifyInstance,
  services: Services,
  endpoint: Endpoint,
): void {
  const { route, handler } = endpoint;
  const actors = new WeakMap<FastifyRequest, User>();
  const jsonLimit = route.access === 'public' ? MOST_PUBLIC_BYTES : MOST_JSON_BYTES;
  app.route({
    method: route.method,
    url: API_ROOT + route.path,
    schema: schemaOf(route),
    bodyLimit: route.body === 'bytes' ? (route.mostBytes ?? MOST_FILE_BYTES) : jsonLimit,
    // This runs before the body is read, so a stranger learns nothing from validation.
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      if (route.access !== 'public') {
        const options =
          route.response === 'events' || route.isBackground ? { background: true } : {};
        actors.set(request, await authorise(services, request, route.access, options));
      } else if (route.method !== 'GET') checkOrigin(request);
    },
    async handler(request, reply) {
      const { params, query, body } = request;
      if (route.body === 'bytes' && !(body instanceof Uint8Array)) {
        throw new Refusal('invalid', 'Send the file itself, as application/octet-stream.');
      }
      const actor = actors.get(request) ?? null;
      const attempt = route.creates && actor ? attemptOf(request, actor) : undefined;
      const repeated = attempt && (await earlierAnswer(services.database.read, attempt));
      const call = { ...callerOf(services, reply, actor, attempt), params, query, body };
      const answer = repeated ?? (await handler(call as never));
      if (reply.sent || reply.statusCode === 304) return reply.sent ? reply : reply.send();
      if (route.response === 'file') return sendFile(reply, answer as Download);
      return reply.code(route.creates ? 201 : 200).send(answer);
    },
  });
}
