import { formatNumber } from '../../domain/units';
import { svgText } from './svg';

export interface PaperChart {
  title: string;
  labels: string[];
  /** The first is drawn as bars and the rest as dashed lines. A null is a gap, not a zero. */
  series: { name: string; values: (number | null)[] }[];
}

const [HEIGHT, TOP, BOTTOM, LEFT] = [140, 32, 124, 30];
const [BARS, LINES, RULE] = ['#12988f', '#444', '#ddd'];

/** The smallest round step that reaches the highest value in four. */
function stepFor(highest: number): number {
  const power = 10 ** Math.floor(Math.log10((highest || 4) / 4));
  return power * ([1, 2, 5].find((step) => 4 * step * power >= highest) ?? 10);
}

export function drawChart({ title, labels, series }: PaperChart, width: number): string {
  const highest = Math.max(0, ...series.flatMap(({ values }) => values.map((one) => one ?? 0)));
  const step = stepFor(highest);
  const steps = Math.max(1, Math.ceil(highest / step));
  const band = (width - LEFT) / labels.length;
  const x = (index: number) => LEFT + band * (index + 0.5);
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * value) / (steps * step);
  const grid = Array.from({ length: steps + 1 }, (_, index) => {
    const [level, words] = [y(index * step), formatNumber(index * step, step < 1 ? 2 : 0)];
    return `<path d="M${LEFT} ${level}H${width}" stroke="${RULE}" stroke-width="0.5"/>${svgText([LEFT - 3, level + 2], words, 'text-anchor="end"')}`;
  });
  const dashed = `fill="none" stroke="${LINES}" stroke-width="0.9" stroke-dasharray="3 1.5"`;
  const marks = series.flatMap(({ values }, order) =>
    values.map((value, index) => {
      if (value === null) return '';
      if (order === 0)
        return `<rect x="${x(index) - band * 0.35}" y="${y(value)}" width="${band * 0.7}" height="${BOTTOM - y(value)}" fill="${BARS}"/>`;
      const before = values[index - 1] ?? null;
      const start =
        before === null ? `${x(index) - 2} ${y(value)}` : `${x(index - 1)} ${y(before)}`;
      return `<path d="M${start}L${x(index)} ${y(value)}" ${dashed}/>`;
    }),
  );
  const legend = series.map(({ name }, order) => {
    const left = order * 105;
    const swatch =
      order === 0
        ? `<rect y="16" width="10" height="6" fill="${BARS}"/>`
        : `<path d="M${left} 19h10" ${dashed}/>`;
    return swatch + svgText([left + 13, 21.5], name, 'font-size="7"');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${HEIGHT}">`,
    `<g font-family="Roboto" font-size="6.5" fill="#333">`,
    svgText([0, 9], title, 'font-size="10" font-weight="bold" fill="#000"'),
    ...[...legend, ...grid, ...marks],
    ...labels.map((label, index) => svgText([x(index), BOTTOM + 9], label, 'text-anchor="middle"')),
    '</g></svg>',
  ].join('');
}
