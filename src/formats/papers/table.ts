import type { Content, TableCell } from 'pdfmake';
import type { PaperTable } from './paper';

const PROSE_LETTERS = 24;
const RULE = '#ccc';
export const GREY = '#555';

/** A word that cannot wrap would push its table off the page. */
export const breakable = (text: string) => text.replace(/\S{40}(?=\S)/g, '$& ');

export function tableContent({ columns, rows, total }: PaperTable): Content {
  const cells = (row: PaperTable['rows'][number], bold: boolean) =>
    row.map((cell, index): TableCell => {
      const [first = '', ...more] = [cell].flat().map(breakable);
      const isFigure = columns[index]?.isFigure;
      const beneath = more.map((text) => ({ text, color: GREY, fontSize: 7.5 }));
      return { stack: [first, ...beneath], bold, alignment: isFigure ? 'right' : 'left' };
    });
  const lengths = columns.map((_, at) =>
    Math.max(0, ...rows.map((row) => Math.max(...[row[at] ?? ''].flat().map((x) => x.length)))),
  );
  // The room that is left goes to the column of prose, or else to the last one of words.
  const longest = Math.max(...lengths);
  const wide =
    longest > PROSE_LETTERS
      ? lengths.indexOf(longest)
      : columns.findLastIndex(({ isFigure }) => !isFigure);
  const labels = columns.map(({ label }) => label);
  // A row that is kept whole and is taller than a page would be lost.
  const isShort = longest < 600;
  return {
    fontSize: 9,
    table: {
      headerRows: 1,
      dontBreakRows: isShort,
      widths: lengths.map((_, at) => (at === wide ? '*' : 'auto')),
      body: [
        cells(labels, true),
        ...rows.map((row) => cells(row, false)),
        ...(total ? [cells(total, true)] : []),
      ],
    },
    layout: {
      vLineWidth: () => 0,
      hLineWidth: (line) => (line === 0 ? 0 : 0.5),
      hLineColor: (line) => (line === 1 ? GREY : RULE),
      paddingLeft: (column) => (column === 0 ? 0 : 8),
    },
  };
}
