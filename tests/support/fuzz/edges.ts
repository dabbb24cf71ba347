import { BOW_TIE, ring, spot } from '../shapes';

/** Values at the edges of what a schema allows, and values that break it. */

export const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'x\udfff', '\uffff', '😀', '\u202eabc', '\u0301', 'İß', '﷽'],
  ...['\n', 'a\r\nb', '\t', "'", '"', '%', '_', '\\', '*', '(', '[', '-', '.', ',', ',,', '$&'],
  ...['NOT', 'a OR', '"a" NEAR', '=1+1', '<b>', '{{x}}', '{constructor}', '../x', 'a&b|!c:*'],
  ...['constructor', '__proto__', 'toString', 'null', 'NaN', 'Infinity', 'true', '0', '-1', '1.5'],
  ...['1e308', '2147483648', '99999999999999999999', '0,0,0,0', '-180,-90,180,90', '5,5,-5,-5'],
];
const DAYS = [
  ...['0000-01-01', '0001-01-01', '0099-12-31', '1899-12-31', '1900-01-01', '1969-12-31'],
  ...['2000-01-01', '2024-02-29', '2026-03-08', '2026-11-01', '2199-12-31', '9999-12-31'],
];
const CLOCKS = ['00:00:00Z', '23:59:59.999999999Z', '00:00:00+23:59', '23:59:59-23:59'];
const NUMBERS = [0, -1, 1, 0.1 + 0.2, 1e-7, 5e-324, 2 ** 15, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1];
const WRONG = [null, true, 0, -1, 1e308, '', 'x', '\0', [], [null], [[]], {}, { id: 1 }, undefined];

const around = (length) => Array.from({ length }, (_, index) => (2 * Math.PI * index) / length);
/** Each is a line, and a ring too. */
const PATHS = [
  BOW_TIE.coordinates[0],
  [spot(0, 0), spot(0, 0), spot(0, 0), spot(0, 0)],
  [spot(0, 0), spot(5, 5), spot(10, 10), spot(0, 0)],
  [spot(0, 0), spot(9, 0), spot(9, 9)],
  ring(0, 0, 1e-6),
  ring(0, 0, 1e-3, 400),
  ring(-2000, -2000, 4900),
  around(1500).map((angle) => spot(9 * Math.cos(angle), 9 * Math.sin(angle))),
  around(61).map((angle) => spot(9 * Math.cos(30 * angle), 9 * Math.sin(30 * angle))),
  ...[
    [-180, -90, 180, 90],
    [179.99, 0, -179.99, 0.01],
    [179.99, 89.99, 180, 90],
    [0, 0, 0.01, 0.01],
  ].map(([west, south, east, north]) => [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ]),
];

export function oddCoordinates({ pick }, type) {
  const paths = () => pick([[pick(PATHS)], [pick(PATHS)], [ring(0, 0), pick(PATHS)]]);
  if (type === 'Point') return pick(pick(PATHS));
  if (type === 'LineString') return pick(PATHS);
  return type === 'MultiPolygon' ? pick([[paths()], [paths(), paths()]]) : paths();
}

function oddNumber({ pick, chance }, schema) {
  const least = schema.minimum ?? (schema.exclusiveMinimum ?? -1e308) + 5e-324;
  const most = schema.maximum ?? schema.exclusiveMaximum ?? 1e308;
  const fits = (n) => n >= least && n <= most && (schema.type === 'number' || n % 1 === 0);
  if (chance(0.1)) return pick([least - 1, most + 1, 2 ** 31, 2 ** 63]);
  return pick([least, most, most, pick(NUMBERS.filter(fits).concat(most))]);
}

function oddText({ pick, chance }, { format, maxLength = 5000 }) {
  if (format === 'date') return pick(DAYS);
  if (format === 'date-time') return `${pick(DAYS)}T${pick(CLOCKS)}`;
  if (chance(0.75)) return pick(ODD_TEXTS);
  return pick(['W', '9', 'a ', '1 ', '﷽', '😀', '\nx']).repeat(maxLength).slice(0, maxLength);
}

/** `another` gives an ordinary value for a part of the schema. */
export function oddValue(random, schema, current, another) {
  if (random.chance(0.08)) return random.pick(WRONG);
  if (schema.enum) return random.pick(schema.enum);
  if (schema.type === 'boolean') return !current;
  if (schema.type === 'string') return oddText(random, schema);
  if (schema.type === 'integer' || schema.type === 'number') {
    return random.chance(0.2) ? another(schema) : oddNumber(random, schema);
  }
  if (schema.type === 'array' && !schema.prefixItems) {
    const items = Array.isArray(current) && current.length > 0 ? current : [another(schema.items)];
    const many = (make) => Array.from({ length: Math.min(schema.maxItems ?? 5000, 5000) }, make);
    return random.pick([
      () => [],
      () => [...items, ...items],
      () => many(() => items[0]),
      () => many((_, index) => (typeof items[0] === 'number' ? index + 1 : another(schema.items))),
    ])();
  }
  if (schema.propertyNames) {
    const key = random.pick([...Object.keys(current ?? {}), 'constructor', 'toString', 'a']);
    return { ...current, [key]: random.pick([...ODD_TEXTS, ...WRONG, ODD_TEXTS]) };
  }
  return another(schema);
}
