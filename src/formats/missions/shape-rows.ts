import { sum, unique } from '../../domain/arrays';
import { partsOf } from '../../domain/geometry/parts';
import type { Position } from '../../domain/geometry/types';
import { InputError } from '../../domain/input-error';
import { count } from '../../domain/text';
import { asText, type Feature, type Properties } from '../format';
import { child, findAll, type XmlElement } from '../kml/xml';
import { checkCount, checkTableSize } from '../limits';
import type { Grid } from '../tables/read-grids';

/** A fix as a map file has it, before its attributes are read as a table's cells are. */
interface Vertex {
  position: readonly (number | string | undefined)[];
  properties: Properties;
  /** It begins a line or a segment. */
  isFirst: boolean;
}

export interface ShapeRows {
  vertices: Vertex[];
  /** A line's vertices are already in order, and share their attributes. */
  areLines: boolean;
  notes: string[];
}

const leavesOf = (element: XmlElement): [string, string][] =>
  element.children.flatMap((one) =>
    one.children.length > 0 ? leavesOf(one) : [[one.name, one.text.trim()]],
  );

export function gpxRows(root: XmlElement): ShapeRows {
  const runs = findAll(root, 'trkseg', 'rte').map((run) => findAll(run, 'trkpt', 'rtept'));
  const marks = findAll(root, 'wpt');
  const hasTrack = runs.some((run) => run.length > 0);
  const vertices = (hasTrack ? runs : [marks]).flatMap((run) =>
    run.map((point, index) => ({
      position: [point.attributes.lon, point.attributes.lat],
      properties: Object.fromEntries(leavesOf(point)),
      isFirst: index === 0,
    })),
  );
  const notes =
    hasTrack && marks.length > 0 ? [`Left out ${count(marks.length, 'waypoint')}.`] : [];
  return { vertices, areLines: false, notes };
}

const dataOf = (placemark: XmlElement): Properties =>
  Object.fromEntries(
    findAll(placemark, 'Data', 'SimpleData').map((data) => [
      data.attributes.name ?? '',
      (child(data, 'value') ?? data).text.trim(),
    ]),
  );

/** The tracks of a KML file, or else its points that have a time. Empty if it has neither. */
export function timedKmlRows(root: XmlElement): ShapeRows {
  const placemarks = findAll(root, 'Placemark');
  const tracked = placemarks.flatMap((placemark) =>
    findAll(placemark, 'Track').flatMap((track) => {
      const [times, shared] = [findAll(track, 'when'), dataOf(placemark)];
      const arrays = findAll(track, 'SimpleArrayData');
      return findAll(track, 'coord').map(({ text }, index): Vertex => {
        const position = text.trim().split(/\s+/);
        const own = arrays.map((one) => [one.attributes.name, one.children[index]?.text.trim()]);
        const properties = { ...shared, When: times[index]?.text.trim(), Altitude: position[2] };
        return {
          position,
          properties: { ...properties, ...(Object.fromEntries(own) as Properties) },
          isFirst: index === 0,
        };
      });
    }),
  );
  const stamped = () =>
    placemarks.flatMap((placemark): Vertex[] => {
      const [[when], [point]] = [findAll(placemark, 'when'), findAll(placemark, 'Point')];
      if (!when || !point) return [];
      const position =
        child(point, 'coordinates')
          ?.text.trim()
          .split(',')
          .map((part) => part.trim()) ?? [];
      return [
        { position, properties: { ...dataOf(placemark), When: when.text.trim() }, isFirst: false },
      ];
    });
  const hasLines = findAll(root, 'LineString').length > 0;
  const points = tracked.length > 0 ? tracked : stamped();
  // A line's start and end are often marked with their times.
  const isMarksOnly = tracked.length === 0 && hasLines && points.length <= 2;
  return { vertices: isMarksOnly ? [] : points, areLines: false, notes: [] };
}

/** The times that converters from GPX keep beside a line's coordinates. */
function timesOf({ coordTimes, coordinateProperties }: Properties): unknown[] | null {
  const times = coordTimes ?? (coordinateProperties as Properties | undefined)?.times;
  return Array.isArray(times) ? times.flat() : null;
}

/** A file's points, or its lines if those hold more of the log. */
export function featureRows(features: Feature[]): ShapeRows {
  const all = features.map(({ geometry, properties }) => ({ ...partsOf(geometry), properties }));
  const pointCount = sum(all.map(({ points }) => points.length));
  const lineCount = sum(all.map(({ lines }) => lines.length));
  const vertexCount = sum(all.flatMap(({ lines }) => lines.map((line) => line.length)));
  const areLines = vertexCount > pointCount;
  checkCount('rows', Math.max(vertexCount, pointCount));
  if (pointCount + lineCount === 0)
    throw new InputError('it holds only polygons, so it is a drift file or a block and not a log');
  const vertices = all.flatMap(({ points, lines, properties }) => {
    const { coordTimes: _times, coordinateProperties: _more, ...shared } = properties;
    const vertex = (position: Position, isFirst: boolean) => ({
      position,
      isFirst,
      properties: shared,
    });
    if (!areLines) return points.map((point) => vertex(point, false));
    const own = lines.flatMap((line) =>
      line.map((position, index) => vertex(position, index === 0)),
    );
    const times = timesOf(properties);
    return times
      ? own.map((one, at) => ({ ...one, properties: { ...shared, When: times[at] } }))
      : own;
  });
  const left = areLines
    ? pointCount && count(pointCount, 'lone point')
    : lineCount && count(lineCount, 'line');
  const polygons = sum(all.map((one) => one.polygons.length));
  return {
    vertices,
    areLines: areLines && !all.some(({ properties }) => timesOf(properties)),
    notes: [left, polygons && count(polygons, 'polygon')].flatMap((what) =>
      what ? [`Left out ${what}.`] : [],
    ),
  };
}

/** The place comes from the shape, whatever the attributes say of it. Rows count from 1. */
export function gridOf({ vertices }: ShapeRows): Grid {
  const keys = unique(vertices.flatMap(({ properties }) => Object.keys(properties))).filter(
    (key) => !/^(longitude|latitude)$/i.test(key),
  );
  checkTableSize(vertices.length, keys.length);
  const rows = vertices.map(({ position, properties }, index) => ({
    number: index + 1,
    cells: [position[0], position[1], ...keys.map((key) => properties[key])].map(asText),
  }));
  return {
    delimiter: null,
    isPlain: true,
    rows: [{ number: 0, cells: ['Longitude', 'Latitude', ...keys] }, ...rows],
  };
}
