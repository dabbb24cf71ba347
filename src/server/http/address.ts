import type { FastifyRequest } from 'fastify';
import type { Db } from '../db/tables';
import { readSettings } from '../features/settings/queries';

/** The network address that a call came from, as limits and the audit log know it. */
export async function addressOf(db: Db, request: FastifyRequest): Promise<string> {
  // Only the last entry is the proxy's own word. The sender can write any that come before.
  const forwarded = String(request.headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  return forwarded && (await readSettings(db)).BEHIND_PROXY ? forwarded.slice(0, 60) : request.ip;
}
