import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { ENDPOINTS } from './endpoints';
import { registerCompression } from './http/compression';
import { logCall, loggerFor } from './http/log';
import { registerOpenApi } from './http/openapi';
import { registerPages } from './http/pages';
import { sendProblem } from './http/problems';
import { registerEndpoint } from './http/register-endpoint';
import { securityHeaders } from './http/security-headers';
import { noteCall } from './services/give-way';
import type { Services } from './services/services';

export interface AppOptions {
  /** A certificate chain and its key, as PEM. */
  tls?: { cert: Buffer; key: Buffer } | undefined;
  /** Logs every call, and not only failures. */
  logCalls?: boolean | undefined;
}

export async function buildApp(services: Services, options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    ...(options.tls && ({ https: options.tls } as object)),
    logger: loggerFor(options.logCalls ? 'info' : 'warn'),
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: (error, request, reply) => void sendProblem(error, request, reply),
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, bytes, done) =>
    done(null, bytes),
  );
  app.addHook('onRequest', async (request, reply) => {
    noteCall();
    reply.headers(securityHeaders(request));
  });
  if (options.logCalls)
    app.addHook('onResponse', (request, reply) => logCall(services.database.read, request, reply));
  await app.register(cookie);
  await registerCompression(app);
  await registerOpenApi(app);
  await registerPages(app, services);
  app.decorate(
    'listings',
    ENDPOINTS.flatMap(({ listing }) => listing ?? []),
  );
  for (const endpoint of ENDPOINTS) registerEndpoint(app, services, endpoint);
  return app;
}
