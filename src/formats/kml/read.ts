import { joinParts, noParts, type Parts } from '../../domain/geometry/parts';
import type { Position } from '../../domain/geometry/types';
import { InputError } from '../../domain/input-error';
import { count, truncate } from '../../domain/text';
import type { Properties, RawFeature, RawLayer } from '../format';
import { checkMatches } from '../limits';
import { child, findAll, parseXml, type XmlElement } from './xml';

function position(text: string, separator: string | RegExp): Position {
  const numbers = text.split(separator).map((part) => (part === '' ? NaN : Number(part)));
  const [x = NaN, y = NaN] = numbers;
  // More than three numbers means decimal commas, or a missing space between two positions.
  if (Number.isFinite(x + y) && numbers.length <= 3) return [x, y];
  throw new InputError(`"${truncate(text, 40)}" is not a longitude and a latitude`);
}

function path(element: XmlElement): Position[] {
  const text =
    child(element, 'coordinates')?.text.trim().replace(/\s+/g, ' ').replace(/ ?, ?/g, ',') ?? '';
  return text === '' ? [] : text.split(' ').map((tuple) => position(tuple, ','));
}

const numberIn = (element: XmlElement, name: string) =>
  Number.parseFloat(child(element, name)?.text ?? '');

function footprint(box: XmlElement): Position[] {
  const [west, east] = [numberIn(box, 'west'), numberIn(box, 'east')];
  const [south, north] = [numberIn(box, 'south'), numberIn(box, 'north')];
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
}

function readParts(element: XmlElement): Parts {
  switch (element.name) {
    case 'Point':
      return { ...noParts(), points: path(element) };
    case 'Location':
      return {
        ...noParts(),
        points: [[numberIn(element, 'longitude'), numberIn(element, 'latitude')]],
      };
    case 'LineString':
    case 'LinearRing':
      return { ...noParts(), lines: [path(element)] };
    case 'Track': {
      const line = findAll(element, 'coord').flatMap(({ text }) =>
        text.trim() === '' ? [] : [position(text.trim(), /\s+/)],
      );
      return { ...noParts(), lines: [line] };
    }
    case 'Polygon': {
      const rings = (side: string) =>
        findAll(element, side).flatMap((boundary) => findAll(boundary, 'LinearRing').map(path));
      return {
        ...noParts(),
        polygons: [[...rings('outerBoundaryIs'), ...rings('innerBoundaryIs')]],
      };
    }
    case 'LatLonBox':
      return { ...noParts(), polygons: [[footprint(element)]] };
    case 'LatLonQuad':
      return { ...noParts(), polygons: [[path(element)]] };
    default:
      return joinParts(element.children.map(readParts));
  }
}

function typed(text: string, type: string | undefined): unknown {
  if (type === 'bool') return text === '1' || text === 'true';
  const numeric = /^(u?int|u?short|float|double)$/.test(type ?? '') && text.trim() !== '';
  return numeric && Number.isFinite(Number(text)) ? Number(text) : text;
}

function readProperties(
  placemark: XmlElement,
  types: Map<unknown, string | undefined>,
): Properties {
  const entries: [string, unknown][] = [];
  for (const name of ['name', 'description']) {
    const text = child(placemark, name)?.text.trim();
    if (text) entries.push([name, text]);
  }
  for (const data of findAll(placemark, 'Data', 'SimpleData')) {
    const { name } = data.attributes;
    const text = (child(data, 'value') ?? data).text;
    if (name) entries.push([name, typed(text, types.get(name))]);
  }
  return Object.fromEntries(entries);
}

export const checkPlacemarks = (text: string) =>
  checkMatches('features', text, /<(\w+:)?Placemark\b/);

export function readKml(text: string): RawLayer {
  checkPlacemarks(text);
  const root = parseXml(text);
  if (!['kml', 'Document', 'Folder', 'Placemark'].includes(root.name)) {
    throw new InputError('it is XML, but not KML');
  }
  const fields = findAll(root, 'SimpleField');
  const types = new Map(fields.map(({ attributes }) => [attributes.name, attributes.type]));
  const elements = root.name === 'Placemark' ? [root] : findAll(root, 'Placemark', 'GroundOverlay');
  const features = elements.map((element): RawFeature => ({
    parts: readParts(element),
    properties: readProperties(element, types),
  }));
  const notes: string[] = [];
  const pictures = elements.filter((element) => element.name === 'GroundOverlay').length;
  if (pictures > 0) notes.push(`Read ${count(pictures, 'picture overlay')} as the outline only.`);
  const links = findAll(root, 'NetworkLink').length;
  if (links > 0) notes.push(`Did not follow ${count(links, 'network link')} to other files.`);
  return { features, crs: 'EPSG:4326', notes };
}
