import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export const asBuffer = (bytes: Uint8Array) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function wideEncoding(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf16be';
  return null;
}

/** Text as editors save it: UTF-8 or UTF-16, and otherwise the declared or the Windows code page. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  const narrow = declared && !/^utf/i.test(declared) && iconv.encodingExists(declared);
  const encoding = wideEncoding(bytes) ?? (isUtf8(bytes) ? 'utf8' : narrow ? declared : 'cp1252');
  return iconv.decode(asBuffer(bytes), encoding);
}

/** How a file begins, which tells its format. */
export const openingText = (bytes: Uint8Array) =>
  decodeText(bytes.subarray(0, 4096), 'latin1').replace(/^ï»¿/, '').trimStart();
