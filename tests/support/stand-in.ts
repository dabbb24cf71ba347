import { once } from 'node:events';
import { createServer } from 'node:http';

/** An outside service on loopback, which answers with whatever `reply` gives for the address. */
export async function openStandIn(reply) {
  const asked = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://stand.in');
    asked.push(url);
    const body = reply(url);
    response.setHeader('access-control-allow-origin', '*');
    response.end(body instanceof Uint8Array ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    asked,
    close: () => server.close().closeAllConnections(),
  };
}

/** One white pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC',
  'base64',
);
