import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { Transform } from 'node:stream';

/** The network between a console and a server on loopback. It can be slowed, cut and mended. */
export async function openLine(serverUrl: string, { bitsPerSecond = Infinity } = {}) {
  const sockets = new Set<Socket>();
  let state: 'up' | 'refusing' | 'silent' = 'up';
  let [freeAt, bytesDown, asked] = [0, 0, ''];

  // One clock for all connections, since they share the line.
  const downstream = () =>
    new Transform({
      transform(piece: Buffer, _, done) {
        if (state === 'silent') return done();
        bytesDown += piece.length;
        freeAt = Math.max(freeAt, performance.now()) + (8000 * piece.length) / bitsPerSecond;
        const wait = freeAt - performance.now();
        if (wait > 1) setTimeout(() => done(null, piece), wait);
        else done(null, piece);
      },
    });

  const line = createServer((near) => {
    if (state === 'refusing') return near.destroy();
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => [near, far].map((one) => one.destroy()));
      socket.on('close', () => sockets.delete(socket));
    }
    near.on('close', () => far.destroy());
    near.on('data', (piece) => (asked += piece.toString('latin1', 0, 200)));
    near.pipe(far).pipe(downstream()).pipe(near);
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  const become = (next: typeof state) => {
    state = next;
    if (next !== 'silent') for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${(line.address() as AddressInfo).port}`,
    bytesDown: () => bytesDown,
    /** The start of everything that the console has sent. */
    asked: () => asked,
    cut: () => become('refusing'),
    /** Like a pulled cable: connections stay open, and nothing comes. */
    silence: () => become('silent'),
    /** A server that has been started again is on another port. */
    mend(nextUrl = serverUrl) {
      serverUrl = nextUrl;
      become('up');
    },
    close() {
      become('refusing');
      line.close();
    },
  };
}
