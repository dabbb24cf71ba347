import type { Content, TableCell } from 'pdfmake';
import { chunk } from '../../domain/arrays';
import { pdfMaker, pictureUrl } from '../pdf-maker';
import { drawMap } from './map';
import type { Paper, PaperPart } from './paper';

const MARGIN = 60;
const WIDTH = 612 - 2 * MARGIN;
const PROSE_LETTERS = 24;
const [ACCENT, GREY, RULE] = ['#0b6b66', '#555', '#ccc'];

/** A word that cannot wrap would push its table off the page. */
const breakable = (text: string) => text.replace(/\S{40}(?=\S)/g, '$& ');

function bodyOf(part: PaperPart): Content {
  if ('text' in part) return { text: part.text, bold: part.isBold ?? false, lineHeight: 1.25 };
  if ('map' in part) return { svg: drawMap(part.map, WIDTH), font: 'Roboto' };
  if ('pictures' in part)
    return chunk(part.pictures, 2).map((pair) => ({
      columnGap: 10,
      marginBottom: 10,
      columns: pair.map((bytes) => ({
        image: pictureUrl(bytes),
        fit: [WIDTH / 2 - 5, 190] as [number, number],
      })),
    }));
  if ('facts' in part) {
    const body = Object.entries(part.facts).flatMap(([label, value]) =>
      value ? [[{ text: label, color: GREY }, { text: breakable(value) }]] : [],
    );
    return body.length > 0 ? { table: { widths: [110, '*'], body }, layout: 'noBorders' } : '';
  }
  if ('sums' in part) {
    const body = Object.entries(part.sums).map((sum, index, all) =>
      sum.map((text) => ({ text, bold: index === all.length - 1, marginRight: 4 })),
    );
    const table = { widths: ['*', 80], body };
    return { table, layout: 'noBorders', alignment: 'right', unbreakable: true };
  }
  const cells = (row: string[], bold: boolean) =>
    row.map((text, index): TableCell => {
      const alignment = part.columns[index]?.isFigure ? 'right' : 'left';
      return { text: breakable(text), bold, alignment };
    });
  const labels = part.columns.map(({ label }) => label);
  const lengths = labels.map((_, at) => Math.max(0, ...part.rows.map((r) => r[at]?.length ?? 0)));
  // The room that is left goes to the column of prose, or else to the last one of words.
  const longest = Math.max(...lengths);
  const wide =
    longest > PROSE_LETTERS
      ? lengths.indexOf(longest)
      : part.columns.findLastIndex(({ isFigure }) => !isFigure);
  return {
    fontSize: 9,
    table: {
      headerRows: 1,
      widths: lengths.map((_, at) => (at === wide ? '*' : 'auto')),
      body: [cells(labels, true), ...part.rows.map((row) => cells(row, false))],
    },
    layout: {
      vLineWidth: () => 0,
      hLineWidth: (line) => (line === 0 ? 0 : 0.5),
      hLineColor: (line) => (line === 1 ? GREY : RULE),
      paddingLeft: (column) => (column === 0 ? 0 : 8),
    },
  };
}

export function writePaper({
  district,
  contact,
  logo,
  title,
  caption,
  parts,
}: Paper): Promise<Uint8Array> {
  const letterhead: Content[] = [
    {
      stack: [
        { text: district, fontSize: 13, bold: true, color: ACCENT },
        ...(contact ? [{ text: contact, fontSize: 8.5 }] : []),
      ],
      marginTop: logo ? 10 : 0,
    },
    ...(logo
      ? [
          {
            image: pictureUrl(logo),
            fit: [140, 36] as [number, number],
            alignment: 'right' as const,
          },
        ]
      : []),
  ];
  return pdfMaker
    .createPdf({
      pageSize: 'LETTER',
      pageMargins: [MARGIN, 50, MARGIN, 56],
      info: { title },
      defaultStyle: { fontSize: 10 },
      footer: (page, pages) => ({
        text: `${caption}  ·  Page ${page} of ${pages}`,
        fontSize: 8,
        color: GREY,
        margin: [MARGIN, 18],
      }),
      content: [
        { columns: letterhead },
        { canvas: [{ type: 'line', x1: 0, y1: 6, x2: WIDTH, y2: 6, lineColor: ACCENT }] },
        { text: title, fontSize: 16, bold: true, marginTop: 16 },
        { text: caption, color: GREY, margin: [0, 2, 0, 4] },
        ...parts.map((part) => ({
          marginTop: 12,
          unbreakable: 'map' in part,
          stack: [
            part.heading ? { text: part.heading, bold: true, fontSize: 11, marginBottom: 3 } : [],
            bodyOf(part),
          ],
        })),
      ],
    })
    .getBuffer();
}
