import { RADIANS } from '../geometry/measure';
import { between } from '../geometry/rings';
import type { Box, Position } from '../geometry/types';
import { type PointTable, STEPS_A_DEGREE } from './table';

/**
 * Every question here is one pass over the columns, a few milliseconds for 250,000 points. An index
 * would answer sooner, but would have to be built again for each filter and each saved site.
 */

/** A table, and for each entry of its `properties` whether those rows are shown. */
export interface Crowd<Properties = unknown> {
  table: PointTable<Properties>;
  shown: Uint8Array;
}

export interface Cluster {
  position: Position;
  count: number;
  /** One of its rows. */
  row: number;
}

type Visit = (row: number, x: number, y: number, group: number) => void;

function visitInside({ table, shown }: Crowd, box: Box, visit: Visit): void {
  const { longitudes, latitudes, groups } = table;
  const [west, south, east, north] = box.map((edge) => edge * STEPS_A_DEGREE) as Box;
  for (let row = 0; row < groups.length; row++) {
    const x = longitudes[row] ?? 0;
    const y = latitudes[row] ?? 0;
    const group = groups[row] ?? 0;
    if (x >= west && x < east && y >= south && y < north && shown[group]) visit(row, x, y, group);
  }
}

export function rowsInside(crowd: Crowd, box: Box): number[] {
  const rows: number[] = [];
  visitInside(crowd, box, (row) => void rows.push(row));
  return rows;
}

/** How many shown rows each entry of `properties` has in the box. */
export function countInside(crowd: Crowd, box: Box): Uint32Array {
  const counts = new Uint32Array(crowd.shown.length);
  visitInside(crowd, box, (_row, _x, _y, group) => (counts[group] = (counts[group] ?? 0) + 1));
  return counts;
}

/** Two cells' crowds may lie along their common edge. The larger then takes the smaller. */
function mergeClose(cells: Cluster[], width: number, height: number): Cluster[] {
  const clusters: Cluster[] = [];
  for (const cell of cells.sort((a, b) => b.count - a.count || a.row - b.row)) {
    const [x, y] = cell.position;
    const host = clusters.find(
      ({ position }) => ((position[0] - x) / width) ** 2 + ((position[1] - y) / height) ** 2 < 0.36,
    );
    if (host) {
      host.count += cell.count;
      host.position = between(host.position, cell.position, cell.count / host.count);
    } else clusters.push(cell);
  }
  return clusters;
}

/** Gathers points by square cells that are fixed to the earth, so panning does not move them. */
export function clustersInside(crowd: Crowd, box: Box, cellDegrees: number): Cluster[] {
  const width = cellDegrees;
  const height = width * Math.cos(10 * Math.round((box[1] + box[3]) / 20) * RADIANS);
  const [west, south] = [Math.floor(box[0] / width) * width, Math.floor(box[1] / height) * height];
  const [columns, rows] = [
    Math.ceil((box[2] - west) / width),
    Math.ceil((box[3] - south) / height),
  ];
  const [x0, y0] = [west * STEPS_A_DEGREE, south * STEPS_A_DEGREE];
  const [perX, perY] = [1 / (width * STEPS_A_DEGREE), 1 / (height * STEPS_A_DEGREE)];
  const cells = Array.from({ length: columns * rows }, () => ({
    x: 0.5,
    y: 0.5,
    count: 0,
    row: 0,
  }));
  const aligned: Box = [west, south, west + columns * width, south + rows * height];
  visitInside(crowd, aligned, (row, x, y) => {
    const cell = cells[Math.floor((y - y0) * perY) * columns + Math.floor((x - x0) * perX)];
    if (!cell) return;
    cell.x += x;
    cell.y += y;
    cell.count++;
    cell.row = row;
  });
  const filled = cells
    .filter(({ count }) => count > 0)
    .map(({ x, y, count, row }): Cluster => {
      const steps = count * STEPS_A_DEGREE;
      return { position: [x / steps, y / steps], count, row };
    });
  return mergeClose(filled, width, height);
}
