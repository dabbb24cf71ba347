import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../records/refusal';

const COOKIE = 'dipper_session';

/** Refuses a request that another site's page made. Browsers always say where a write is from. */
export function checkOrigin({ headers }: FastifyRequest): void {
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return;
  if (URL.canParse(headers.origin) && new URL(headers.origin).host === headers.host) return;
  throw new Refusal('forbidden', 'This request came from another site.');
}

export function tokenOf(request: FastifyRequest): string | undefined {
  const { authorization } = request.headers;
  if (authorization !== undefined) return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  const token = request.cookies[COOKIE];
  if (token && request.method !== 'GET') checkOrigin(request);
  return token;
}

export function setSessionCookie(reply: FastifyReply, token: string): void {
  const secure = reply.request.headers.origin?.startsWith('https:') ?? false;
  reply.setCookie(COOKIE, token, { path: '/', httpOnly: true, sameSite: 'strict', secure });
}

export function clearSessionCookie(reply: FastifyReply): void {
  reply.clearCookie(COOKIE, { path: '/' });
}

/** At this machine itself: not through a proxy, and not by a name that merely resolves here. */
export function isFromLoopback({ socket, headers }: FastifyRequest): boolean {
  const proxied = ['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'].some(
    (name) => name in headers,
  );
  return (
    /^(::1|(::ffff:)?127\.[\d.]+)$/.test(socket.remoteAddress ?? '') &&
    /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/.test(headers.host ?? '') &&
    !proxied
  );
}
