import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { API_ROOT } from '../../contract/core/route';
import type { User } from '../../contract/users';
import { asBuffer } from '../../formats/decode-text';
import { earlierAnswer } from '../records/idempotency';
import { Refusal } from '../records/refusal';
import type { Services } from '../services/services';
import { authorise } from './authorise';
import { attemptOf, callerOf } from './caller';
import { checkOrigin } from './credentials';
import type { Download, Endpoint, StreamedDownload } from './endpoint';
import { checkStorable, checkValueCount, mostBytesOf } from './input-limits';
import { schemaOf } from './openapi';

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
  app.route({
    method: route.method,
    url: API_ROOT + route.path,
    schema: schemaOf(route),
    bodyLimit: mostBytesOf(route),
    // This runs before the body is read, so a stranger learns nothing from validation.
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      if (route.access !== 'public') {
        const options =
          route.response === 'events' || route.isBackground ? { background: true } : {};
        actors.set(request, await authorise(services, request, route.access, options));
      } else if (route.method !== 'GET') checkOrigin(request);
    },
    preValidation(request, _, done) {
      // Fastify passes bytes to any route that is sent them, and a schema would read each as a field.
      if (route.body !== 'bytes' && request.body instanceof Uint8Array)
        throw new Refusal('invalid', 'Send the fields as application/json.');
      checkValueCount(request.body);
      done();
    },
    async handler(request, reply) {
      const { params, query, body } = request;
      if (route.body === 'bytes' && !(body instanceof Uint8Array)) {
        throw new Refusal('invalid', 'Send the file itself, as application/octet-stream.');
      }
      for (const part of [params, query, body]) checkStorable(part);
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
