import { pdfMaker } from '../pdf-maker';

export interface Label {
  /** Printed large, and as a QR code. */
  code: string;
  lines: string[];
}

/** Avery 5160 and its like, in points: thirty labels of 2⅝ by 1 inch on a letter sheet. */
const SHEET = { left: 13.5, top: 36, across: 198, down: 72, columns: 3, rows: 10 };
const [PADDING, QR_SIZE, TEXT_WIDTH, LONGEST_LINE] = [8, 48, 124, 31];

const cut = (line: string) =>
  line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE - 1)}…` : line;

export function writeLabels(labels: Label[]): Promise<Uint8Array> {
  const { left, top, across, down, columns, rows } = SHEET;
  return pdfMaker
    .createPdf({
      pageSize: 'LETTER',
      pageMargins: 0,
      info: { title: 'Sample labels' },
      content: labels.flatMap(({ code, lines }, index) => {
        const place = index % (columns * rows);
        const x = left + across * (place % columns) + PADDING;
        const y = top + down * Math.floor(place / columns) + PADDING;
        const text = [
          { text: code, fontSize: 13, bold: true },
          ...lines.map((line) => ({ text: cut(line), fontSize: 7.5, noWrap: true })),
        ];
        return [
          ...(place === 0 && index > 0 ? [{ text: '', pageBreak: 'before' as const }] : []),
          { stack: text, absolutePosition: { x, y } },
          { qr: code, fit: QR_SIZE, absolutePosition: { x: x + TEXT_WIDTH + 4, y: y + 6 } },
        ];
      }),
    })
    .getBuffer();
}
