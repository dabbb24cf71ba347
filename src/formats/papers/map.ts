import { at } from '../../domain/arrays';
import { boxAround, boxOf, centreOf } from '../../domain/geometry/box';
import { localPlane } from '../../domain/geometry/local-plane';
import { distanceMetres, nearestOnPath } from '../../domain/geometry/measure';
import { mapPositions, type Parts, partsOf } from '../../domain/geometry/parts';
import type { Box, Geometry, Position } from '../../domain/geometry/types';
import { truncate } from '../../domain/text';
import { formatNumber, METRES_PER_FOOT } from '../../domain/units';
import { svgText } from './svg';

/** Shapes that look alike. Colours are CSS, and sizes are points. */
export interface PaperLayer {
  /** Its line in the legend. A layer without one, or with nothing in view, is not listed. */
  label?: string;
  shapes: { geometry: Geometry; name?: string; /** A dot's own size. */ radius?: number }[];
  fill?: string;
  opacity?: number;
  line?: string;
  width?: number;
  dashed?: boolean;
  /** How its points are drawn. Default: a dot. */
  marker?: 'dot' | 'triangle' | 'square';
  /** Context, such as streets, which has no say in what the map frames. */
  isBackdrop?: boolean;
}

export interface PaperMap {
  /** From the bottom up. */
  layers: PaperLayer[];
  /** What must be in view. Default: every layer but the backdrops. */
  box?: Box;
  /** Of the frame, in points. The legend comes under it. */
  height?: number;
}

const INK = '#1f2428';
const [LEGEND_COLUMNS, LEGEND_ROW, TEXT_SIZE] = [3, 14, 7.5];
/** The height of the scale bar and the north arrow, which must hide nothing that is framed. */
const FURNITURE = 34;
const LEAST_SPAN_METRES = 400;
const FEET_PER_MILE = 5280;

const figure = (value: number) => String(Math.round(value * 10) / 10);

const write = (spot: Position, words: string, more = `fill="${INK}"`) => svgText(spot, words, more);

/** Vertices that would fall on one spot of the paper are drawn once. */
function trace(path: Position[]): string {
  const spots = path.map((spot) => spot.map(figure).join(' '));
  return `M${spots.filter((spot, index) => spot !== spots[index - 1]).join('L')}`;
}

function marker([x, y]: Position, shape: PaperLayer['marker'], size: number): string {
  const corners = { triangle: 3, square: 4, dot: 16 }[shape ?? 'dot'];
  const reach = corners < 5 ? size * 1.4 : size;
  const ring = Array.from({ length: corners }, (_, corner): Position => {
    const angle = (2 * Math.PI * (corner + 0.5)) / corners;
    return [x + reach * Math.sin(angle), y + reach * Math.cos(angle)];
  });
  return `${trace(ring)}Z`;
}

function draw({ points, lines, polygons }: Parts, layer: PaperLayer, radius = 2.8): string {
  const { fill = 'none', opacity = 1, line = 'none', width = 0.8, dashed } = layer;
  const stroke = `stroke="${line}" stroke-width="${width}"${dashed ? ' stroke-dasharray="3 2"' : ''}`;
  const path = (steps: string[], paint: string) =>
    steps.length > 0 ? `<path d="${steps.join('')}" ${paint} stroke-linejoin="round"/>` : '';
  return [
    path(
      polygons.flat().map((ring) => `${trace(ring)}Z`),
      `fill="${fill}" fill-opacity="${opacity}" fill-rule="evenodd" ${stroke}`,
    ),
    path(lines.map(trace), `fill="none" ${stroke}`),
    path(
      points.map((point) => marker(point, layer.marker, radius)),
      `fill="${layer.fill ?? line}" stroke="#fff" stroke-width="0.5"`,
    ),
  ].join('');
}

/** The longest round distance, in feet or miles, that fits in a quarter of the frame. */
function scaleBar(pointsPerMetre: number, width: number, bottom: number): string {
  const feet = width / 4 / pointsPerMetre / METRES_PER_FOOT;
  const [unit, perUnit] = feet >= FEET_PER_MILE ? ['mi', FEET_PER_MILE] : ['ft', 1];
  const power = 10 ** Math.floor(Math.log10(feet / perUnit));
  const amount = power * ([5, 2].find((step) => step * power * perUnit <= feet) ?? 1);
  const length = amount * perUnit * METRES_PER_FOOT * pointsPerMetre;
  const half = (x: number, fill: string) =>
    `<rect x="${x}" y="${bottom - 15}" width="${length / 2}" height="4" fill="${fill}" stroke="${INK}" stroke-width="0.6"/>`;
  return [
    `<rect x="6" y="${bottom - 29}" width="${length + 30}" height="23" fill="#fff" fill-opacity="0.85"/>`,
    half(12, INK),
    half(12 + length / 2, '#fff'),
    write([10, bottom - 19], '0'),
    write([length - 2, bottom - 19], `${formatNumber(amount)} ${unit}`),
  ].join('');
}

const northArrow = (x: number) =>
  `<circle cx="${x}" cy="24" r="17" fill="#fff" fill-opacity="0.85"/>` +
  `<path d="M${x} 20l5 16l-5 -4l-5 4Z" fill="${INK}"/>` +
  write([x, 17], 'N', `fill="${INK}" text-anchor="middle" font-size="9"`);

/** Names from the top layer down, leaving out each that would lie over another or off the frame. */
function names(named: { name: string; spot: Position }[], width: number, height: number): string {
  const taken: Box[] = [];
  return named
    .toReversed()
    .map(({ name, spot: [x, y] }) => {
      const words = name.length > 32 ? `${truncate(name, 31)}…` : name;
      const half = words.length * TEXT_SIZE * 0.27;
      const box: Box = [x - half, y - TEXT_SIZE, x + half, y + 1];
      const isOff = box[0] < 0 || box[1] < 0 || box[2] > width || box[3] > height;
      if (isOff || taken.some((other) => touches(other, box))) return '';
      taken.push(box);
      const halo = 'fill="none" stroke="#fff" stroke-width="2" stroke-linejoin="round"';
      return [halo, `fill="${INK}"`]
        .map((paint) => write([x, y], words, `text-anchor="middle" ${paint}`))
        .join('');
    })
    .join('');
}

const touches = (a: Box, b: Box) => a[0] <= b[2] && a[2] >= b[0] && a[1] <= b[3] && a[3] >= b[1];

function legendEntry(layer: PaperLayer, like: Parts, [x, y]: Position): string {
  const patch: Position[] = [
    [x, y - 7],
    [x + 16, y - 7],
    [x + 16, y + 1],
    [x, y + 1],
  ];
  const stroke: Position[] = [
    [x, y - 3],
    [x + 16, y - 3],
  ];
  const [isArea, isPoint] = [like.polygons.length > 0, like.points.length > 0];
  const swatch: Parts = {
    polygons: isArea ? [[patch]] : [],
    points: !isArea && isPoint ? [[x + 8, y - 3]] : [],
    lines: isArea || isPoint ? [] : [stroke],
  };
  return draw(swatch, layer) + write([x + 21, y], layer.label ?? '');
}

/** A power line may run for miles, so a line is named where it passes the middle of the map. */
export function namedAt(geometry: Geometry, middle: Position): Position {
  const passes = partsOf(geometry).lines.map((line) => nearestOnPath(middle, line));
  const [nearest] = passes.sort((a, b) => distanceMetres(a, middle) - distanceMetres(b, middle));
  return nearest ?? centreOf(boxOf(geometry));
}

/** A map to scale as SVG, north up, with its scale bar, north arrow and legend. */
export function drawMap({ layers, box: given, height = 360 }: PaperMap, width: number): string {
  const boxes = layers
    .flatMap((layer) => (layer.isBackdrop ? [] : layer.shapes.map((one) => boxOf(one.geometry))))
    .filter(([west]) => Number.isFinite(west));
  const box = given ?? (boxes.length > 0 ? boxAround(boxes) : ([0, 0, 0, 0] as Box));
  const plane = localPlane(centreOf(box));
  const [east, north] = plane.toMetres([box[2], box[3]]);
  const span = (half: number) => Math.max(2.1 * half, LEAST_SPAN_METRES);
  const scale = Math.min(width / span(east), (height - 2 * FURNITURE) / span(north));
  const place = (position: Position): Position => {
    const [x, y] = plane.toMetres(position);
    return [width / 2 + x * scale, height / 2 - y * scale];
  };
  const [right, top] = [width / 2 / scale, height / 2 / scale];
  const view: Box = [...plane.toPosition([-right, -top]), ...plane.toPosition([right, top])];

  const shown = layers.flatMap((layer) => {
    const shapes = layer.shapes
      .filter(({ geometry }) => touches(boxOf(geometry), view))
      .map((shape) => ({ ...shape, parts: mapPositions(partsOf(shape.geometry), place) }));
    return shapes.length > 0 ? [{ layer, shapes }] : [];
  });
  const named = shown.flatMap(({ shapes }) =>
    shapes.flatMap(({ name, geometry, parts }) => {
      const [x, y] = place(namedAt(geometry, centreOf(box)));
      const spot: Position = [x, y + (parts.points.length > 0 ? 12 : 2)];
      return name ? [{ name, spot }] : [];
    }),
  );
  const listed = shown.filter(({ layer }) => layer.label).toReversed();
  const legend = listed.map(({ layer, shapes }, index) =>
    legendEntry(layer, at(shapes, 0).parts, [
      1 + ((index % LEGEND_COLUMNS) * width) / LEGEND_COLUMNS,
      height + 16 + Math.floor(index / LEGEND_COLUMNS) * LEGEND_ROW,
    ]),
  );
  const whole = height + 8 + Math.ceil(listed.length / LEGEND_COLUMNS) * LEGEND_ROW;
  const frame = `x="0.5" y="0.5" width="${width - 1}" height="${height - 1}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${whole}" viewBox="0 0 ${width} ${whole}">`,
    `<defs><clipPath id="frame"><rect ${frame}/></clipPath></defs>`,
    `<g font-family="Roboto, Arial, sans-serif" font-size="${TEXT_SIZE}"><g clip-path="url(#frame)">`,
    ...shown.flatMap(({ layer, shapes }) =>
      shapes.map((one) => draw(one.parts, layer, one.radius)),
    ),
    `</g>${scaleBar(scale, width, height)}${northArrow(width - 24)}${names(named, width, height)}`,
    `<rect ${frame} fill="none" stroke="${INK}" stroke-width="0.8"/>${legend.join('')}</g></svg>`,
  ].join('');
}
