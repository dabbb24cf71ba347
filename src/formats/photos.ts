import { InputError } from '../domain/input-error';
import { asBuffer } from './decode-text';
import { pictureType } from './pictures';

/** A photo can say where, when and by whom it was taken. Only what draws it is kept. */

const DRAWING_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'gAMA', 'sRGB', 'IDAT', 'IEND']);

function barePng(png: Buffer): Buffer {
  const kept = [png.subarray(0, 8)];
  for (let at = 8, type = ''; type !== 'IEND';) {
    const end = at + 12 + png.readUInt32BE(at);
    type = png.toString('latin1', at + 4, at + 8);
    if (DRAWING_CHUNKS.has(type)) kept.push(png.subarray(at, end));
    at = end;
  }
  return Buffer.concat(kept);
}

const MARKERS = { firstApp: 0xe0, exif: 0xe1, adobe: 0xee, scan: 0xda, end: 0xd9 };
const ORIENTATION_TAG = 0x0112;

/** A segment that holds only which way up the photo is, or it would be shown on its side. */
function orientationOf(segment: Buffer): Buffer[] {
  if (segment.toString('latin1', 4, 8) !== 'Exif') return [];
  const tiff = segment.subarray(10);
  const isLittle = tiff[0] === 0x49;
  const read = (at: number, size: number) => {
    if (at + size > tiff.length) return 0;
    return isLittle ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size);
  };
  const first = read(4, 4);
  const entries = Array.from({ length: read(first, 2) }, (_, index) => first + 2 + 12 * index);
  const entry = entries.find((at) => read(at, 2) === ORIENTATION_TAG);
  const turn = entry ? read(entry + 8, 2) : 1;
  if (turn < 2 || turn > 8) return [];
  const hex = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 000${turn}0000 00000000`;
  return [Buffer.from(hex.replaceAll(' ', ''), 'hex')];
}

/** Within a scan, FF is followed only by 00 or by a restart marker. */
function endOfScan(jpeg: Buffer, from: number): number {
  let at = jpeg.indexOf(0xff, from);
  while (jpeg.readUInt8(at + 1) === 0 || (jpeg.readUInt8(at + 1) & 0xf8) === 0xd0)
    at = jpeg.indexOf(0xff, at + 2);
  return at;
}

function bareJpeg(jpeg: Buffer): Buffer {
  const kept = [jpeg.subarray(0, 2)];
  for (let at = 2; ;) {
    if (jpeg.readUInt8(at) !== 0xff) throw new RangeError('A marker is missing.');
    while (jpeg.readUInt8(at + 1) === 0xff) at++;
    const marker = jpeg.readUInt8(at + 1);
    // Phones append previews and even video, with metadata of their own.
    if (marker === MARKERS.end) return Buffer.concat([...kept, jpeg.subarray(at, at + 2)]);
    const headEnd = at + 2 + jpeg.readUInt16BE(at + 2);
    const end = marker === MARKERS.scan ? endOfScan(jpeg, headEnd) : headEnd;
    const segment = jpeg.subarray(at, end);
    if (marker === MARKERS.exif) kept.push(...orientationOf(segment));
    else if (marker < MARKERS.firstApp || marker === MARKERS.adobe) kept.push(segment);
    at = end;
  }
}

const NO_PICTURE = 'This file is not a JPEG or PNG picture, or it is damaged.';

export function withoutMetadata(given: Uint8Array): { format: 'png' | 'jpeg'; bytes: Uint8Array } {
  const format = pictureType(given);
  if (!format) throw new InputError(NO_PICTURE);
  try {
    return { format, bytes: (format === 'png' ? barePng : bareJpeg)(asBuffer(given)) };
  } catch {
    throw new InputError(NO_PICTURE);
  }
}
