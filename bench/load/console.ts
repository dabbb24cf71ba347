import { randomUUID } from 'node:crypto';
import { PASSWORD } from '../../src/demo/staff';

/** One signed-in console. Every call reads its whole answer, and throws unless it succeeded. */
export async function openConsole(url: string, username: string) {
  let token = '';
  async function send(method: string, path: string, body?: object, headers = {}) {
    const isFile = body instanceof Uint8Array;
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
        ...(method === 'POST' && { 'idempotency-key': randomUUID() }),
        ...headers,
      },
      body: isFile ? (body as Uint8Array<ArrayBuffer>) : JSON.stringify(body),
    });
    if (response.status < 400) return response;
    throw new Error(`${username}: ${method} ${path}: ${response.status} ${await response.text()}`);
  }
  const ask = async <T = { id: number }>(method: string, path: string, body?: object) =>
    (await (await send(method, path, body)).json()) as T;
  ({ token } = await ask<{ token: string }>('POST', '/sessions', { username, password: PASSWORD }));

  const versions = new Map<string, string>();
  return {
    ask,
    look: async (path: string) => (await send('GET', path)).arrayBuffer(),
    /** As the map does, it asks only for what has changed since it last had the layer. */
    async layer(name: string) {
      const version = versions.get(name);
      const response = await (version
        ? send('GET', `/layers/${name}?since=${version}`, undefined, {
            'if-none-match': `W/"${version}"`,
          })
        : send('GET', `/layers/${name}`));
      versions.set(name, response.headers.get('etag')?.slice(3, -1) ?? '');
      return response.arrayBuffer();
    },
    forgetLayer: (name: string) => versions.delete(name),
    /** Keeps the change feed open. Gives the way to close it, which says if it heard and lasted. */
    async follow() {
      const reader = (await send('GET', '/changes')).body?.getReader();
      const feed = { heardAt: 0, isOpen: true };
      const listen = async () => {
        for (let part = await reader?.read(); part?.value; part = await reader?.read())
          if (Buffer.from(part.value).includes('event: change')) feed.heardAt = Date.now();
      };
      void listen()
        .catch(() => undefined)
        .then(() => (feed.isOpen = false));
      const openedAt = Date.now();
      return () => {
        void reader?.cancel().catch(() => undefined);
        return feed.isOpen && feed.heardAt > openedAt;
      };
    },
  };
}

export type Console = Awaited<ReturnType<typeof openConsole>>;
