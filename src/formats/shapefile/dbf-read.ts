import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { InputError } from '../../domain/input-error';
import { asBuffer } from '../decode-text';
import type { Properties } from '../format';

/** The code pages that a .dbf header's language byte can name, apart from the Windows default. */
const LANGUAGE_DRIVERS: Record<number, string> = {
  0x01: 'cp437',
  0x02: 'cp850',
  0x13: 'cp932',
  0x26: 'cp866',
  0x4d: 'cp936',
  0x4e: 'cp949',
  0x4f: 'cp950',
  0x64: 'cp852',
  0x65: 'cp866',
  0xc8: 'cp1250',
  0xc9: 'cp1251',
  0xca: 'cp1254',
  0xcb: 'cp1253',
};
const DELETED = 0x2a;

function encodingOf(dbf: Buffer, codePage: string | undefined): string | undefined {
  const name = codePage
    ?.trim()
    .replace(/^(ANSI|OEM)\s*/i, '')
    .replace(/^8859-?/, 'iso-8859-');
  const named = name === '65001' ? 'utf8' : name;
  return named && iconv.encodingExists(named) ? named : LANGUAGE_DRIVERS[dbf.readUInt8(29)];
}

function valueOf(type: string, text: string): unknown {
  const trimmed = text.trim();
  if (trimmed === '') return null;
  if (type === 'L') return trimmed === '?' ? null : /^[TY]/i.test(trimmed);
  if (type === 'D') {
    return /^0+$/.test(trimmed) ? null : trimmed.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  }
  if (type !== 'N' && type !== 'F') return text.trimEnd();
  if (trimmed.startsWith('*')) return null;
  const number = Number(trimmed.replace(',', '.'));
  // A parcel number too long for a double stays text.
  const exact = !/^\d+$/.test(trimmed) || Number.isSafeInteger(number);
  return Number.isFinite(number) && exact ? number : trimmed;
}

/** A row for each shape, some of which may be marked deleted. */
export function readDbf(bytes: Uint8Array, codePage?: string) {
  const dbf = asBuffer(bytes);
  if (dbf.length < 32) throw new InputError('its .dbf file is cut short');
  const [rowCount, start, rowLength] = [
    dbf.readUInt32LE(4),
    dbf.readUInt16LE(8),
    dbf.readUInt16LE(10),
  ];
  if (start + rowCount * Math.max(rowLength, 1) > dbf.length) {
    throw new InputError('its .dbf file is cut short');
  }
  const encoding = encodingOf(dbf, codePage);
  const text = (from: number, length: number) => {
    const cell = dbf.subarray(from, from + length);
    const used = cell.includes(0) ? cell.subarray(0, cell.indexOf(0)) : cell;
    return iconv.decode(used, encoding ?? (isUtf8(used) ? 'utf8' : 'cp1252'));
  };
  const columns: { name: string; type: string; offset: number; width: number }[] = [];
  for (let at = 32, offset = 1; at + 32 <= start && dbf[at] !== 0x0d; at += 32) {
    const width = dbf.readUInt8(at + 16);
    columns.push({ name: text(at, 11).trim(), type: text(at + 11, 1), offset, width });
    offset += width;
    if (offset > rowLength) throw new InputError('its .dbf file is damaged');
  }
  function rowAt(row: number): Properties {
    const at = start + row * rowLength;
    const record = dbf.subarray(at, at + rowLength);
    // Most rows are plain ASCII, which is the same in every code page and far quicker to cut up.
    const plain = isAscii(record) && !record.includes(0) ? record.toString('latin1') : null;
    const properties: Properties = {};
    for (const { name, type, offset, width } of columns)
      properties[name] = valueOf(
        type,
        plain?.slice(offset, offset + width) ?? text(at + offset, width),
      );
    return properties;
  }
  return {
    length: rowCount,
    rowAt,
    isDeleted: (row: number) => dbf[start + row * rowLength] === DELETED,
  };
}
