import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { asNumber, asText } from '../../src/formats/tables/cell-readers';
import { asDate } from '../../src/formats/tables/date-reader';
import { readTable } from '../../src/formats/tables/read-table';

const FIELDS = {
  code: { label: 'Code', aliases: ['site code'], isNeeded: true, read: asText },
  date: { label: 'Date', aliases: ['date'], read: asDate },
  value: { label: 'Value', aliases: ['ct'], read: asNumber },
};
const read = (text, mapping?) => readTable(Buffer.from(text), FIELDS, mapping);
const ROW = { code: '00é7', date: '2026-06-14', value: 1234.5 };
const PLAIN = 'site_code,date,ct\n00é7,2026-06-14,1234.5\n';

test.each([
  ['a BOM and CR LF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
  ['CR alone', PLAIN.replaceAll('\n', '\r')],
  ['UTF-16 with tabs', iconv.encode(PLAIN.replaceAll(',', '\t'), 'utf16le', { addBOM: true })],
  ['Windows-1252', iconv.encode(PLAIN, 'cp1252')],
  ['semicolons and decimal commas', 'sep=;\nsite_code;date;ct\n00é7;14.06.2026;1.234,5'],
  ['a title, blank rows and a total', `Results, June\n\n${PLAIN},,\nTotal,,9\n`],
  ['padded and re-cased headers', ' SITE CODE , Date (local),CT\n00é7, "Jun 14, 2026","1,234.5"'],
])('a table is read with %s', async (_, text) => {
  expect(await read(text)).toMatchObject({ rows: [ROW], faults: [] });
});

test('Excel is read from the sheet that has the columns, with its date cells', async () => {
  const date = { value: new Date('2026-06-14'), type: Date, format: 'mm/dd/yyyy' };
  const book = writeExcelFile([
    { sheet: 'Notes', data: [['Nothing here']] },
    {
      sheet: 'Pools',
      data: [
        ['Site code', 'Date', 'Ct'],
        ['00é7', date, 1234.5],
      ],
    },
  ]);
  expect((await read(await book.toBuffer())).rows).toMatchObject([ROW]);
});

test.each([
  '6/14/2026 11:30 PM',
  '06-14-26',
  '14-Jun-26',
  'Sunday, June 14th, 2026',
  '20260614',
  '46187',
  '2026/6/14',
  '2026-06-14T23:00:00-05:00',
])('%s is a date', async (date) =>
  expect((await read(`site code,date\nA,"${date}"`)).rows[0].date).toBe(ROW.date),
);

test('a column that proves the day is first is read so, with a warning', async () => {
  const { rows, warnings } = await read('site code,date\nA,01/02/2026\nB,25/02/2026');
  expect(rows.map(({ date }) => date)).toEqual(['2026-02-01', '2026-02-25']);
  expect(warnings).toEqual(['In “date”, dates are read day first, since one is 25/02/2026.']);
});

test('a bad row is reported by number, column and cause, and the rest are read', async () => {
  const table = await read('Title\nsite code,date,ct\nA,2/30/2026,1\n\nB,,1.2.3\nC,,1,5\nD,,');
  expect(table.faults).toMatchObject([
    { row: 3, column: 'date', cause: '“2/30/2026” is not a date' },
    { row: 5, column: 'ct', cause: '“1.2.3” is not a number' },
    { row: 6, cause: expect.stringContaining('more cells than the header') },
  ]);
  expect(table.rows).toEqual([{ number: 7, code: 'D', date: null, value: null }]);
  await expect(read('site code,date\n"A,1\nB,2')).rejects.toThrow('row 2 is never closed');
});

test('a column of an unknown name can be mapped', async () => {
  const text = 'Accession,ct\nA,1';
  expect(await read(text)).toMatchObject({ unmapped: ['Code'], headers: ['Accession', 'ct'] });
  expect((await read(text, { code: 'Accession', value: '' })).rows).toMatchObject([
    { code: 'A', value: null },
  ]);
});
