import type { Client } from './client';
import { jsonReply, parseBody } from './reply';

const KEY = '/tile-hosts';

/** The server names the map's outside hosts in the content policy of its own pages. */
async function askServer({ link, account }: Client): Promise<string[]> {
  const store = account.current?.store;
  const { headers } = await link.send({ method: 'GET', path: '/signin', isRead: true });
  const named = headers['content-security-policy']?.match(/https?:\/\/[\w.:[\]-]+/g) ?? [];
  const hosts = [...new Set(named)];
  store?.cacheFor(KEY)?.put(KEY, { ...jsonReply(hosts), asOf: new Date().toISOString() });
  return hosts;
}

/** The hosts that the page may fetch map tiles from. The window never waits for a known answer. */
export async function tileHosts(client: Client): Promise<string[]> {
  await client.account.settled();
  const kept = client.kept(KEY);
  const asked = askServer(client).catch(() => []);
  return kept ? (parseBody(kept) as string[]) : asked;
}
