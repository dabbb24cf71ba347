import { crc32, inflateRawSync } from 'node:zlib';
import { InputError } from '../domain/input-error';
import { asBuffer, decodeText } from './decode-text';
import { MOST_UNZIPPED_BYTES } from './limits';

export interface ZipEntry {
  path: string;
  /** Inflates the entry and checks it against its checksum. */
  read: () => Uint8Array;
}

const UNKNOWN_SIZE = 0xffffffff;
const damaged = () => new InputError('the zip is damaged or cut short');

function guarded<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

function directoryOf(zip: Buffer): { offset: number; entries: number } {
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  if (end < 0) throw damaged();
  const offset = zip.readUInt32LE(end + 16);
  if (offset !== UNKNOWN_SIZE) return { offset, entries: zip.readUInt16LE(end + 10) };
  const wide = Number(zip.readBigUInt64LE(end - 12));
  return {
    offset: Number(zip.readBigUInt64LE(wide + 48)),
    entries: Number(zip.readBigUInt64LE(wide + 32)),
  };
}

/** Some tools write even small files as Zip64, which moves these figures to an extra field. */
function figuresOf(header: Buffer, extra: Buffer) {
  let at = 0;
  while (at < extra.length && extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  const figure = (offset: number) => {
    const value = header.readUInt32LE(offset);
    return value === UNKNOWN_SIZE ? Number(extra.readBigUInt64LE((at += 8) - 4)) : value;
  };
  return { size: figure(24), packedSize: figure(20), start: figure(42) };
}

function unpack(zip: Buffer, header: Buffer, figures: ReturnType<typeof figuresOf>): Uint8Array {
  const { size, packedSize, start } = figures;
  const method = header.readUInt16LE(10);
  if (header.readUInt16LE(8) & 1) throw new InputError('the zip is protected by a password');
  if (method !== 0 && method !== 8) {
    throw new InputError('the zip uses an unusual compression, so zip it again with Deflate');
  }
  const from = start + 30 + zip.readUInt16LE(start + 26) + zip.readUInt16LE(start + 28);
  const packed = zip.subarray(from, from + packedSize);
  const bytes = method === 0 ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
  if (bytes.length !== size || crc32(bytes) !== header.readUInt32LE(16)) throw damaged();
  return bytes;
}

const isClutter = (path: string) => /(^|\/)(__MACOSX\/|\._)|\/$/.test(path);

/** Lists a zip's files. Checksums are verified, since a flipped bit is a moved vertex. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  return guarded(() => {
    const zip = asBuffer(bytes);
    const directory = directoryOf(zip);
    const entries: ZipEntry[] = [];
    let offset = directory.offset;
    let unzipped = 0;
    for (let index = 0; index < directory.entries; index++) {
      const header = zip.subarray(offset);
      if (header.readUInt32LE(0) !== 0x02014b50) throw damaged();
      const nameEnd = 46 + header.readUInt16LE(28);
      const extraEnd = nameEnd + header.readUInt16LE(30);
      const figures = figuresOf(header, header.subarray(nameEnd, extraEnd));
      const path = decodeText(header.subarray(46, nameEnd), 'cp437').replaceAll('\\', '/');
      offset += extraEnd + header.readUInt16LE(32);
      unzipped += figures.size;
      if (unzipped > MOST_UNZIPPED_BYTES) {
        throw new InputError(`it unzips to more than the limit of ${MOST_UNZIPPED_BYTES >> 20} MB`);
      }
      if (isClutter(path)) continue;
      entries.push({ path, read: () => guarded(() => unpack(zip, header, figures)) });
    }
    return entries;
  });
}
