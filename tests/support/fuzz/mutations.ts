import fc from 'fast-check';
import { readZip } from '../../../src/formats/zip-read';
import { writeZip } from '../../../src/formats/zip-write';
import { ODD_TEXTS } from './edges';
import { IS_LONG } from './rounds';

/** Ways to damage a valid file, as fast-check arbitraries. */

export const ODD_NUMBERS = [
  ...['0', '-0', '-1', '90', '-90', '180', '-180', '181', '1e-320', '1e38', '1e99', '1e308'],
  ...['-1e308', '1e999', '2147483648', '9007199254740993', '9'.repeat(400), '0.00000001', '1,5'],
];
const WORDS = [0, 1, 2, 0x7f, 0xff, 0xffff, 0x00ffffff, 0x7fffffff, 0x80000000, 0xffffffff];
const DOUBLES = [NaN, Infinity, -1e308, 1e308, 1e15, 0, 90, -180, 5e-324];
/** In the long run, so long that a pattern which backtracks over it shows as a hang. */
export const longRun = fc
  .constantFrom(' ', '1', '(', '[', '\n', ',', '.', 'a', '1,', '1 ', '"', '<a>', 'T1:11', 'EPSG ')
  .map((text) => text.repeat((IS_LONG ? 300_000 : 3000) / text.length));

const splice = (bytes, at, length, insert) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]);
const written = (size, write) => {
  const bytes = Buffer.alloc(size);
  write(bytes);
  return bytes;
};

function replaceMatch(pattern, bytes, at, text) {
  const matches = [...bytes.toString('latin1', 0, 20_000).matchAll(pattern)];
  const match = matches[at % matches.length];
  return match ? splice(bytes, match.index, match[0].length, text) : bytes;
}

const EDITS = {
  flip: [fc.nat(7), (bytes, at, bit) => splice(bytes, at, 1, [bytes[at] ^ (1 << bit)])],
  cut: [fc.constant(0), (bytes, at) => bytes.subarray(0, at)],
  drop: [fc.nat(60), (bytes, at, length) => splice(bytes, at, length, [])],
  repeat: [fc.nat(200), (bytes, at, size) => splice(bytes, at, 0, bytes.subarray(at, at + size))],
  word: [
    fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom('writeUInt32LE', 'writeUInt32BE')),
    (bytes, at, [word, write]) =>
      splice(
        bytes,
        at & ~1,
        4,
        written(4, (to) => to[write](word)),
      ),
  ],
  double: [
    fc.constantFrom(...DOUBLES),
    (bytes, at, value) =>
      splice(
        bytes,
        at & ~3,
        8,
        written(8, (to) => to.writeDoubleLE(value)),
      ),
  ],
  number: [fc.constantFrom(...ODD_NUMBERS), (...given) => replaceMatch(/-?\d+(\.\d+)?/g, ...given)],
  text: [fc.constantFrom(...ODD_TEXTS), (...given) => replaceMatch(/\w+/g, ...given)],
  run: [longRun, (bytes, at, run) => splice(bytes, at, 0, run)],
};

const place = fc.noBias(fc.nat(1e6));
const edit = fc.oneof(
  ...Object.entries(EDITS).map(([kind, [value]]) => ({
    weight: { run: 1, number: 30 }[kind] ?? 8,
    arbitrary: fc.record({ kind: fc.constant(kind), at: place, value }),
  })),
);
export const damage = fc.record({
  edits: fc.array(edit, { minLength: 1, maxLength: 3 }),
  member: fc.option(place, { freq: 4 }),
});

/** A zip's checksums would stop most damage at the door, so mostly a member is damaged and zipped again. */
export function damaged(given, { edits, member }) {
  const apply = (whole) =>
    edits.reduce(
      (bytes, { kind, at, value }) => EDITS[kind][1](bytes, at % (bytes.length || 1), value),
      Buffer.from(whole),
    );
  if (member === null || Buffer.from(given).toString('latin1', 0, 2) !== 'PK') return apply(given);
  const entries = readZip(given);
  return writeZip(
    entries.map(({ path, read }, index) => ({
      path,
      bytes: index === member % entries.length ? apply(read()) : read(),
    })),
  );
}
