import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';

/** Whether the first bytes are those of gzip (RFC 1952) or of zlib (RFC 1950), by design or chance. */
function looksCompressed(bytes: Buffer): boolean {
  const head = bytes.length < 2 ? 0 : bytes.readUInt16BE();
  return head === 0x1f8b || ((head & 0x8f00) === 0x0800 && head % 31 === 0);
}

export async function registerCompression(app: FastifyInstance): Promise<void> {
  // The plugin would call such bytes gzip and send them as they are, which a caller cannot read back.
  app.addHook('onSend', (request, _, payload, done) => {
    if (Buffer.isBuffer(payload) && looksCompressed(payload))
      request.headers['x-no-compression'] = 'true';
    done();
  });
  await app.register(compress, {
    encodings: ['gzip'],
    globalDecompression: false,
    // Up to this size one call takes a millisecond or two, which is less than setting up a stream.
    syncThreshold: 256 * 1024,
    zlibOptions: { level: constants.Z_BEST_SPEED },
  });
}
