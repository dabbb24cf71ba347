import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readLog } from '../../src/formats/missions/read-log';
import { weeklyRates } from '../../src/formats/tables/weekly-rates';
import { readFile } from '../../src/server/flows/imports/read-file';

/** One table that is both a list of pools and a truck's log, so every command meets the same bytes. */
const HEADER = ['Date', 'Time', 'Latitude', 'Longitude', 'Spray', 'Site', 'Pool size', 'Result'];
const ROWS = [
  ['2026-06-14', '21:00:00', 26.4, -81.4, 1, '007', 50, 'Negative'],
  ['2026-06-14', '21:00:10', 26.4005, -81.4, 1, 'Café', 25, 'Positive'],
  ['2026-06-14', '21:00:20', 26.401, -81.4, 0, '007', 10, 'Negative'],
];
const text = (rows, delimiter = ',', end = '\n') =>
  rows.map((row) => row.join(delimiter) + end).join('');
const CLEAN = text([HEADER, ...ROWS]);
const dated = (spelling) => CLEAN.replaceAll('2026-06-14', spelling);
const cellOf = (value) =>
  value === '2026-06-14' ? { value: new Date(value), format: 'mm/dd/yyyy' } : value;

const FORMS = {
  'a BOM': `\ufeff${CLEAN}`,
  'UTF-16': iconv.encode(CLEAN, 'utf16le', { addBOM: true }),
  'Windows-1252': iconv.encode(CLEAN, 'cp1252'),
  'CR LF': text([HEADER, ...ROWS], ',', '\r\n'),
  'CR alone': text([HEADER, ...ROWS], ',', '\r'),
  tabs: text([HEADER, ...ROWS], '\t'),
  'semicolons with decimal commas': text([HEADER, ...ROWS], ';').replaceAll('.', ','),
  'a title above the header': `June, all routes\n\n${CLEAN}`,
  'blank rows': CLEAN.replaceAll('\n', '\n\n,,,,,,,\n'),
  'padded and re-cased headers': text([HEADER.map((name) => ` ${name.toUpperCase()} `), ...ROWS]),
  'month-first dates': dated('6/14/2026'),
  'day-first dates': dated('14/06/2026'),
  'dates with the month in words': dated('14-Jun-26'),
  'leading zeros kept by Excel': CLEAN.replaceAll('007', '="007"'),
  'Excel, with date cells': await writeExcelFile([
    HEADER,
    ...ROWS.map((row) => row.map(cellOf)),
  ]).toBuffer(),
};

const READERS = {
  async import(bytes) {
    const saved = { mapping: {}, headers: [] };
    const { rows, faults } = await readFile({
      kindName: 'pools',
      file: { name: 'a.csv', bytes },
      mapping: {},
      values: {},
      saved,
      zones: [],
      keepsCells: false,
    });
    return { faults, rows: rows.map((row) => ({ ...row, number: 0 })) };
  },
  async mission(bytes) {
    const options = { timeZone: 'UTC', day: '2026-01-01', mostGapSeconds: 30 };
    return (await readLog({ name: 'a.csv', bytes }, options)).fixes;
  },
  'infection-rate': async (bytes) => (await weeklyRates(bytes)).csv,
};

test('the clean table is read as it is written', async () => {
  expect((await READERS.import(Buffer.from(CLEAN))).rows).toMatchObject([
    { site: '007', collectedOn: '2026-06-14', size: 50, latitude: 26.4 },
    { site: 'Café', result: 'positive' },
    { size: 10 },
  ]);
  expect(await READERS.mission(Buffer.from(CLEAN))).toHaveLength(3);
  expect(await READERS['infection-rate'](Buffer.from(CLEAN))).toContain(
    '2026,24,2026-06-14,2026-06-20,3,1,85,',
  );
});

test.for(Object.keys(FORMS))('a table with %s gives what the clean one does', async (form) => {
  for (const [command, read] of Object.entries(READERS))
    expect(await read(Buffer.from(FORMS[form])), command).toEqual(await read(Buffer.from(CLEAN)));
});

test('a bad row is named by its number, column and cause', async () => {
  const bytes = Buffer.from(CLEAN.replace('2026-06-14,21:00:10', 'soon,21:00:10'));
  expect((await READERS.import(bytes)).faults).toEqual([
    { row: 3, column: 'Date', cause: '“soon” is not a date' },
  ]);
  await expect(READERS['infection-rate'](bytes)).rejects.toThrow(
    'row 3, column “Date”: “soon” is not a date',
  );
});
