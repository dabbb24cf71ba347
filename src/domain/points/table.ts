import { at } from '../arrays';
import type { Position } from '../geometry/types';

/** A crowd of points, as columns. Rows that are alike share one entry of `properties`. */
export interface PointTable<Properties = unknown> {
  ids: Uint32Array;
  /** In `STEPS_A_DEGREE`, about a centimetre. */
  longitudes: Int32Array;
  latitudes: Int32Array;
  /** Each row's index into `properties`. */
  groups: Uint32Array;
  properties: Properties[];
}

export interface PointRow<Properties> {
  id: number;
  position: Position;
  properties: Properties;
}

export const STEPS_A_DEGREE = 1e7;

const blank = (length: number) => ({
  ids: new Uint32Array(length),
  longitudes: new Int32Array(length),
  latitudes: new Int32Array(length),
  groups: new Uint32Array(length),
});

export const NO_POINTS: PointTable<never> = { ...blank(0), properties: [] };

export const rowOf = <P>(table: PointTable<P>, row: number): PointRow<P> => ({
  id: at(table.ids, row),
  position: [at(table.longitudes, row) / STEPS_A_DEGREE, at(table.latitudes, row) / STEPS_A_DEGREE],
  properties: at(table.properties, at(table.groups, row)),
});

export const rowsOf = <P>(table: PointTable<P>) =>
  Array.from(table.ids, (_, row) => rowOf(table, row));

/** A new table, with the rows whose ids pass and room for more after them. */
function copyRows<P>(table: PointTable<P>, passes: (id: number) => boolean, room: number) {
  const kept: number[] = [];
  table.ids.forEach((id, row) => passes(id) && kept.push(row));
  const copy = { ...blank(kept.length + room), properties: [...table.properties] };
  for (const name of ['ids', 'longitudes', 'latitudes', 'groups'] as const) {
    const [from, to] = [table[name], copy[name]];
    if (kept.length === from.length) to.set(from);
    else kept.forEach((row, index) => (to[index] = from[row] ?? 0));
  }
  return copy;
}

export const selectPoints = <P>(table: PointTable<P>, ids: ReadonlySet<number>): PointTable<P> =>
  copyRows(table, (id) => ids.has(id), 0);

/** A new table, in which these rows replace any of the same id. */
export function patchPoints<P>(
  table: PointTable<P>,
  rows: readonly PointRow<P>[],
  removed: readonly number[] = [],
): PointTable<P> {
  const outdated = new Set([...removed, ...rows.map(({ id }) => id)]);
  const next = copyRows(table, (id) => !outdated.has(id), rows.length);
  const groups = new Map(next.properties.map((known, group) => [JSON.stringify(known), group]));
  let row = next.ids.length - rows.length;
  for (const { id, position, properties } of rows) {
    const key = JSON.stringify(properties);
    const group = groups.get(key) ?? next.properties.push(properties) - 1;
    groups.set(key, group);
    next.ids[row] = id;
    next.longitudes[row] = Math.round(position[0] * STEPS_A_DEGREE);
    next.latitudes[row] = Math.round(position[1] * STEPS_A_DEGREE);
    next.groups[row++] = group;
  }
  return next;
}
