import { joinParts, noParts, type Parts } from '../../domain/geometry/parts';
import type { Position } from '../../domain/geometry/types';
import { InputError, messageOf } from '../../domain/input-error';
import { withoutControls } from '../../domain/text';
import { lazily, type Properties, type RawFeature, type RawLayer } from '../format';
import { checkCount } from '../limits';

const isObject = (value: unknown): value is Properties =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Files made from spreadsheets often hold their numbers as text. */
const unquoted = (value: unknown) =>
  typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;

const DEEPEST_COLLECTION = 20;

function readGeometry(geometry: unknown, feature: number, depth = 0): Parts {
  if (geometry === null || geometry === undefined) return noParts();
  const malformed = (): never => {
    throw new InputError(`feature ${feature} has a malformed geometry`);
  };
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : malformed());
  const position = (value: unknown): Position => {
    const [x, y] = list(value).map(unquoted);
    if (typeof x === 'number' && typeof y === 'number') return [x, y];
    throw new InputError(`feature ${feature} has a coordinate that is not a number`);
  };
  const path = (value: unknown) => list(value).map(position);
  const rings = (value: unknown) => list(value).map(path);

  if (!isObject(geometry) || depth > DEEPEST_COLLECTION) return malformed();
  const { type, coordinates } = geometry;
  if (type === 'GeometryCollection') {
    return joinParts(
      list(geometry.geometries).map((part) => readGeometry(part, feature, depth + 1)),
    );
  }
  if (list(coordinates).length === 0) return noParts();
  if (type === 'Point') return { ...noParts(), points: [position(coordinates)] };
  if (type === 'MultiPoint') return { ...noParts(), points: path(coordinates) };
  if (type === 'LineString') return { ...noParts(), lines: [path(coordinates)] };
  if (type === 'MultiLineString') return { ...noParts(), lines: rings(coordinates) };
  if (type === 'Polygon') return { ...noParts(), polygons: [rings(coordinates)] };
  if (type === 'MultiPolygon') return { ...noParts(), polygons: list(coordinates).map(rings) };
  return malformed();
}

function readFeature(item: unknown, index: number): RawFeature {
  if (!isObject(item)) throw new InputError(`feature ${index + 1} is not a GeoJSON feature`);
  const isBare = 'coordinates' in item || 'geometries' in item;
  return {
    parts: readGeometry(isBare ? item : item.geometry, index + 1),
    properties: isObject(item.properties) ? item.properties : {},
  };
}

/** V8 gives either the position of a fault, or the text around it. */
function jsonFault(text: string, message: string): string {
  const position = Number(/at position (\d+)/.exec(message)?.[1] ?? NaN);
  const around = /, (?:\.\.\.)?"([^]+)"(?:\.\.\.)? is not valid JSON/.exec(message)?.[1];
  if (around) return ` near ${withoutControls(around.replace(/\s+/g, ' ')).trim()}`;
  return position < text.trimEnd().length
    ? ` at line ${text.slice(0, position).split('\n').length}`
    : ', and may have been cut short';
}

/** Features are the objects of a list that is the document, or one of its members. */
function checkSize(text: string): void {
  const open: string[] = [];
  for (let at = 0, features = 0, isText = false; at < text.length; at++) {
    const mark = text[at];
    if (mark === '\\') at++;
    else if (mark === '"') isText = !isText;
    else if (isText) continue;
    else if (mark === '}' || mark === ']') open.pop();
    else if (mark === '{' || mark === '[') {
      if (mark === '{' && open.length <= 2 && open.at(-1) === '[')
        checkCount('features', ++features);
      checkCount('levels of nesting', open.push(mark));
    }
  }
}

function parse(text: string): unknown {
  checkSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is not valid JSON${jsonFault(text, messageOf(error))}`);
  }
}

/** Files from before 2016, and some that QGIS writes, name another coordinate system. */
function crsOf(root: unknown): string {
  const named = isObject(root) && isObject(root.crs) ? root.crs.properties : null;
  return isObject(named) && typeof named.name === 'string' ? named.name : 'EPSG:4326';
}

function itemsOf(root: unknown): unknown[] {
  if (Array.isArray(root)) return root;
  if (isObject(root) && root.type === 'FeatureCollection' && Array.isArray(root.features)) {
    return root.features;
  }
  if (isObject(root) && ['geometry', 'coordinates', 'geometries'].some((key) => key in root)) {
    return [root];
  }
  throw new InputError('it is JSON, but not GeoJSON');
}

export function readGeoJson(text: string): RawLayer {
  const root = parse(text);
  return { features: lazily(itemsOf(root), readFeature), crs: crsOf(root), notes: [] };
}
