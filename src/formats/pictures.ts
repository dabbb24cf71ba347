import { inflateSync } from 'node:zlib';
import { asBuffer } from './decode-text';

const MOST_PIXEL_BYTES = 64 * 1024 * 1024;

/** The PDF writer unpacks a PNG where no caller can catch its failure, so it is tried here first. */
function unpacks(png: Buffer): boolean {
  const parts: Buffer[] = [];
  try {
    for (let at = 8; png.toString('latin1', at + 4, at + 8) !== 'IEND';) {
      const end = at + 8 + png.readUInt32BE(at);
      if (png.toString('latin1', at + 4, at + 8) === 'IDAT') parts.push(png.subarray(at + 8, end));
      at = end + 4;
    }
    return inflateSync(Buffer.concat(parts), { maxOutputLength: MOST_PIXEL_BYTES }).length > 0;
  } catch {
    return false;
  }
}

/** Null for anything else, and for a picture that is damaged or cut short. */
export function pictureType(bytes: Uint8Array): 'png' | 'jpeg' | null {
  const buffer = asBuffer(bytes);
  const start = buffer.toString('hex', 0, 8);
  if (start === '89504e470d0a1a0a') return unpacks(buffer) ? 'png' : null;
  const hasFrame = ['ffc0', 'ffc1', 'ffc2'].some((marker) => buffer.includes(marker, 'hex'));
  return start.startsWith('ffd8ff') && hasFrame && buffer.includes('ffd9', 'hex') ? 'jpeg' : null;
}
