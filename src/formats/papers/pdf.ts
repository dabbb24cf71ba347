import type { Content } from 'pdfmake';
import { chunk } from '../../domain/arrays';
import { pdfMaker, pictureUrl } from '../pdf-maker';
import { drawChart } from './chart';
import { drawMap } from './map';
import type { Paper, PaperPart } from './paper';
import { breakable, GREY, tableContent } from './table';

const UPRIGHT = { margin: 60, width: 492 };
const LANDSCAPE = { margin: 40, width: 712 };
const ACCENT = '#0b6b66';
/** A heading further down a page than this would be left there without what it heads. */
const LOWEST_HEADING = 0.85;

function bodyOf(part: PaperPart, width: number): Content {
  if ('text' in part) return { text: part.text, bold: part.isBold ?? false, lineHeight: 1.25 };
  if ('map' in part) return { svg: drawMap(part.map, width), font: 'Roboto' };
  if ('pictures' in part)
    return chunk(part.pictures, 2).map((pair) => ({
      columnGap: 10,
      marginBottom: 10,
      columns: pair.map((bytes) => ({
        image: pictureUrl(bytes),
        fit: [width / 2 - 5, 190] as [number, number],
      })),
    }));
  if ('facts' in part) {
    const body = Object.entries(part.facts).flatMap(([label, value]) =>
      value ? [[{ text: label, color: GREY }, { text: breakable(value) }]] : [],
    );
    if (part.checksum) body.push([{ text: 'SHA-256', color: GREY }, { text: part.checksum }]);
    return body.length > 0 ? { table: { widths: [110, '*'], body }, layout: 'noBorders' } : '';
  }
  if ('sums' in part) {
    const body = Object.entries(part.sums).map((sum, index, all) =>
      sum.map((text) => ({ text, bold: index === all.length - 1, marginRight: 4 })),
    );
    const table = { widths: ['*', 80], body };
    return { table, layout: 'noBorders', alignment: 'right', unbreakable: true };
  }
  if ('headlines' in part)
    return {
      columnGap: 10,
      columns: part.headlines.map(({ label, value, remark }) => [
        { text: label, color: GREY, fontSize: 9 },
        { text: value, fontSize: 20, bold: true, color: ACCENT },
        { text: remark, color: GREY, fontSize: 8 },
      ]),
    };
  if ('charts' in part)
    return chunk(part.charts, 2).map((pair) => ({
      columnGap: 16,
      marginTop: 6,
      unbreakable: true,
      columns: pair.map((chart) => ({ svg: drawChart(chart, width / 2 - 8) })),
    }));
  return tableContent(part);
}

export function writePaper({
  district,
  contact,
  logo,
  title,
  caption,
  isLandscape,
  parts,
}: Paper): Promise<Uint8Array> {
  const { margin, width } = isLandscape ? LANDSCAPE : UPRIGHT;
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
      pageOrientation: isLandscape ? 'landscape' : 'portrait',
      pageMargins: [margin, 50, margin, 56],
      info: { title },
      defaultStyle: { fontSize: 10 },
      footer: (page, pages) => ({
        text: `${title}  ·  ${caption}  ·  Page ${page} of ${pages}`,
        fontSize: 8,
        color: GREY,
        margin: [margin, 18],
      }),
      pageBreakBefore: ({ headlineLevel, startPosition }) =>
        headlineLevel === 1 && startPosition.verticalRatio > LOWEST_HEADING,
      content: [
        { columns: letterhead },
        { canvas: [{ type: 'line', x1: 0, y1: 6, x2: width, y2: 6, lineColor: ACCENT }] },
        { text: title, fontSize: 16, bold: true, marginTop: 16 },
        { text: caption, color: GREY, margin: [0, 2, 0, 4] },
        ...parts.map((part) => ({
          marginTop: 12,
          unbreakable: 'map' in part,
          stack: [
            part.heading
              ? { text: part.heading, headlineLevel: 1, bold: true, fontSize: 11, marginBottom: 3 }
              : [],
            part.note ? { text: part.note, color: GREY, fontSize: 8, marginBottom: 3 } : [],
            bodyOf(part, width),
          ],
        })),
      ],
    })
    .getBuffer();
}
