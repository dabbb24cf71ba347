import type { FastifyRequest } from 'fastify';

const EVERYWHERE = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=(self)',
};
const OVER_HTTPS = { ...EVERYWHERE, 'strict-transport-security': 'max-age=15552000' };

/** A browser obeys the last only from HTTPS, so the proxy's word needs no checking. */
export const securityHeaders = ({ protocol, headers }: FastifyRequest) =>
  protocol === 'https' || headers['x-forwarded-proto'] === 'https' ? OVER_HTTPS : EVERYWHERE;
