import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../db/tables';
import { addressOf } from './address';

/** PostgreSQL's errors also carry the row that failed, so only these parts of an error are kept. */
function describe(error: Error & { code?: string }) {
  const { name: type, message, stack = '', code, cause } = error;
  return { type, message, stack, code, cause: cause instanceof Error ? cause.stack : undefined };
}

/** One line of JSON for each event, on standard error. */
export const loggerFor = (level: 'info' | 'warn') => ({
  level,
  stream: process.stderr,
  serializers: { err: describe },
});

/** It names the route and never the address asked for, which can hold a token or a resident's name. */
export async function logCall(db: Db, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { method, routeOptions } = request;
  const [status, milliseconds] = [reply.statusCode, Math.round(reply.elapsedTime)];
  const ip = await addressOf(db, request).catch(() => request.ip);
  request.log.info({ method, route: routeOptions.url, status, milliseconds, ip }, 'Answered');
}
