import { readSettings } from '../features/settings/queries';
import type { Caller } from './endpoint';

/**
 * What links in mail start with. A stranger's Host header is never used: it would let them have a
 * reset link point at their own site. Without PUBLIC_URL, signed-in staff are trusted for their Origin.
 */
export async function ownAddress({ db, actor, request }: Caller<object | null>): Promise<string> {
  const { PUBLIC_URL } = await readSettings(db);
  const { origin = '' } = request.headers;
  const seen = actor && /^https?:/.test(origin) ? origin : request.server.listeningOrigin;
  return (PUBLIC_URL || seen).replace(/\/+$/, '');
}
