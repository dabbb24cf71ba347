import type { TableCell } from 'pdfmake';
import { sum } from '../../domain/arrays';
import { formatNumber } from '../../domain/units';
import { pdfMaker, pictureUrl } from '../pdf-maker';
import type { Table } from './table';

const MARGIN = 32;
const CROWDED = 12;
const LONGEST_CELL = 40;
/** Long enough for any word, short enough that a checksum cannot push columns off the page. */
const LONGEST_WORD = /\S{16}(?=\S)/g;

export function writePdf({ title, caption, logo, columns, rows }: Table): Promise<Uint8Array> {
  const aligned = (index: number) => (columns[index]?.decimals === undefined ? 'left' : 'right');
  const header = columns.map(({ label }, index): TableCell => ({
    text: label,
    bold: true,
    alignment: aligned(index),
  }));
  const body = rows.map((row) =>
    row.map((cell, index): TableCell => {
      const decimals = columns[index]?.decimals;
      const text =
        typeof cell === 'number' && decimals ? formatNumber(cell, decimals) : String(cell ?? '');
      return { text: text.replace(LONGEST_WORD, '$& '), alignment: aligned(index) };
    }),
  );
  // In a crowded table, headings wrap between their words.
  const headingLength = (label: string) =>
    columns.length > CROWDED
      ? Math.max(...label.split(' ').map((word) => word.length + 3))
      : label.length;
  // Columns share the page by the length of what they hold, within reason.
  const lengths = columns.map(
    ({ label }, index) =>
      Math.min(
        LONGEST_CELL,
        rows.reduce(
          (most, row) => Math.max(most, String(row[index] ?? '').length),
          headingLength(label),
        ),
      ) + 3,
  );
  const widths = lengths.map((length) => `${(100 * length) / sum(lengths)}%`);
  return pdfMaker
    .createPdf({
      pageSize: 'LETTER',
      pageOrientation: 'landscape',
      pageMargins: MARGIN,
      info: { title },
      defaultStyle: { fontSize: 8 },
      footer: (page, pages) => ({
        text: `Page ${page} of ${pages}`,
        alignment: 'right',
        margin: [MARGIN, 8],
        color: '#666',
      }),
      content: [
        ...(logo
          ? [
              {
                image: pictureUrl(logo),
                fit: [120, 30] as [number, number],
                alignment: 'right' as const,
                relativePosition: { x: 0, y: 0 },
              },
            ]
          : []),
        { text: title, fontSize: 15, bold: true, color: '#0b6b66' },
        { text: caption, color: '#666', margin: [0, 2, 0, 10] },
        {
          table: { headerRows: 1, dontBreakRows: true, widths, body: [header, ...body] },
          layout: {
            vLineWidth: () => 0,
            hLineWidth: (line) => (line === 0 ? 0 : 0.5),
            hLineColor: (line) => (line === 1 ? '#333' : '#ddd'),
          },
        },
      ],
    })
    .getBuffer();
}
