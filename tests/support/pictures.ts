import { crc32, deflateSync } from 'node:zlib';

/** What a photo's metadata holds here, and must lose. */
export const SECRET = 'Taken at 26.41N by Ada';

export function png() {
  const chunk = (type, data) => {
    const [body, sizes] = [Buffer.concat([Buffer.from(type), data]), Buffer.alloc(8)];
    sizes.writeUInt32BE(data.length);
    sizes.writeUInt32BE(crc32(body), 4);
    return Buffer.concat([sizes.subarray(0, 4), body, sizes.subarray(4)]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00000001000000010800000000', 'hex')),
    chunk('tEXt', Buffer.from(`Comment\0${SECRET}`)),
    chunk('IDAT', deflateSync(Buffer.from([0, 128]))),
    chunk('eXIf', Buffer.from(SECRET)),
    chunk('IEND', Buffer.alloc(0)),
    Buffer.from(SECRET),
  ]);
}
