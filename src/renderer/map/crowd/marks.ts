import { distanceMetres, metresPerDegree } from '../../../domain/geometry/measure';
import type { Position } from '../../../domain/geometry/types';
import { type Cluster, clustersInside, rowsInside } from '../../../domain/points/clusters';
import { rowOf } from '../../../domain/points/table';
import { type Frame, margined, metresPerPixel } from '../frame';
import { pixelsPerDegree } from '../shape-styles';
import type { ShownLayer } from '../shown-layers';
import type { Pointer } from '../tool';
import { BUBBLES, type Marker } from './sprites';

/** What stands for a crowd in one view: single points, and clusters of them. */
export interface Mark {
  of: ShownLayer;
  position: Position;
  count: number;
  /** For a cluster, those of one of its points. */
  id: number;
  marker: Marker;
}

const CLUSTERS_END_ZOOM = 12;
export const ICONS_ZOOM = 14.5;
const SPIDER_ZOOMS = [12, 20] as const;
/** More single points than this would be a blot, and slow, so they stay clustered at any zoom. */
const MOST_SINGLES = 12_000;
const MOST_LEGS = 60;

export const bubbleOf = (count: number) => BUBBLES.find(({ from }) => count >= from) ?? BUBBLES[2];

export function marksOf(shown: ShownLayer, frame: Frame): Mark[] {
  const { crowd, layer, look } = shown;
  if (!crowd || !layer.crowd) return [];
  const { markerOf, clusterRadius } = layer.crowd;
  const [box, markers] = [margined(frame.box), new Map<object, Marker>()];
  const rows = frame.zoom >= CLUSTERS_END_ZOOM ? rowsInside(crowd, box) : null;
  const clusters: (Omit<Cluster, 'position'> & Partial<Cluster>)[] =
    rows && rows.length <= MOST_SINGLES
      ? rows.map((row) => ({ row, count: 1 }))
      : clustersInside(crowd, box, (2 * clusterRadius) / pixelsPerDegree(Math.floor(frame.zoom)));
  return clusters.map(({ row, count, position }) => {
    const { id, properties, position: own } = rowOf(crowd.table, row);
    const marker = markers.get(properties) ?? markerOf(properties, look);
    markers.set(properties, marker);
    return { of: shown, id, marker, count, position: count > 1 && position ? position : own };
  });
}

/** The marks under the pointer, nearest first. */
export function marksAt(
  marks: Mark[],
  { position, reachMetres }: Pointer,
  zoom: number,
  areSmall: boolean,
): Mark[] {
  const pixel = metresPerPixel(position[1], zoom);
  const { north } = metresPerDegree(position[1]);
  const reachOf = ({ count }: Mark) =>
    count > 1
      ? 0.6 * bubbleOf(count).radius * pixel
      : areSmall
        ? 0.6 * reachMetres
        : Math.max(reachMetres, 11 * pixel);
  const gap = (mark: Mark) => distanceMetres(position, mark.position);
  return marks
    .filter((mark) => Math.abs(mark.position[1] - position[1]) * north < 40 * pixel)
    .filter((mark) => gap(mark) <= reachOf(mark))
    .sort((a, b) => gap(a) - gap(b));
}

/** Points that lie on one another, fanned out so that each can be clicked. */
export interface Spider {
  centre: Position;
  zoom: number;
  legs: Mark[];
}

export function spiderOf(marks: Mark[], zoom: number): Spider | null {
  const [first] = marks;
  if (!first || marks.length < 2 || marks.length > MOST_LEGS) return null;
  if (zoom < SPIDER_ZOOMS[0] || zoom > SPIDER_ZOOMS[1]) return null;
  const [x, y] = first.position;
  const [{ east, north }, pixel] = [metresPerDegree(y), metresPerPixel(y, zoom)];
  const legs = marks
    .toSorted((a, b) => a.id - b.id)
    .map((mark, index): Mark => {
      // A ring while they fit on one, and then a spiral with a marker's room between turns.
      const spiral = Math.sqrt(34 ** 2 + 260 * index);
      const [radius, angle] =
        marks.length <= 8
          ? [40, (2 * Math.PI * index) / marks.length]
          : [spiral, (spiral - 34) / 4.6];
      const [right, up] = [Math.cos(angle) * radius * pixel, Math.sin(angle) * radius * pixel];
      return { ...mark, position: [x + right / east, y + up / north] };
    });
  return { centre: first.position, zoom, legs };
}
