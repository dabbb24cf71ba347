import { type Parts, partsOf } from '../../domain/geometry/parts';
import { wind } from '../../domain/geometry/rings';
import type { Position } from '../../domain/geometry/types';
import { withoutControls } from '../../domain/text';
import { type Field, fieldsOf } from '../fields';
import { asText, type Feature, type Writer } from '../format';
import { writeZip } from '../zip-write';

const escape = (text: string) =>
  withoutControls(text).replace(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);

/** KML colours are alpha, blue, green, red. Spray off is thin as well as red. */
const STYLES = [
  '<Style id="area"><LineStyle><color>ffeec10e</color><width>2</width></LineStyle><PolyStyle><color>8089aef7</color></PolyStyle></Style>',
  '<Style id="line"><LineStyle><color>ff449e2f</color><width>5</width></LineStyle></Style>',
  '<Style id="sprayOff"><LineStyle><color>ff3131e0</color><width>2</width></LineStyle></Style>',
];
const KML_TYPES = { text: 'string', number: 'double', boolean: 'bool' } as const;
const OWN_ELEMENTS = ['name', 'description'];

const decimal = (value: number) => (Math.abs(value) < 1e-6 ? value.toFixed(12) : String(value));
const coordinates = (path: Position[]) =>
  `<coordinates>${path.map(([x, y]) => `${decimal(x)},${decimal(y)}`).join(' ')}</coordinates>`;

function geometryXml({ points, lines, polygons }: Parts): string {
  const members = [
    ...points.map((point) => `<Point>${coordinates([point])}</Point>`),
    ...lines.map(
      (line) => `<LineString><tessellate>1</tessellate>${coordinates(line)}</LineString>`,
    ),
    ...polygons.map((rings) => {
      const boundaries = wind(rings, 'anticlockwise').map((ring, index) => {
        const tag = index === 0 ? 'outerBoundaryIs' : 'innerBoundaryIs';
        return `<${tag}><LinearRing>${coordinates(ring)}</LinearRing></${tag}>`;
      });
      return `<Polygon>${boundaries.join('')}</Polygon>`;
    }),
  ];
  return members.length > 1
    ? `<MultiGeometry>${members.join('')}</MultiGeometry>`
    : members.join('');
}

function placemark({ geometry, properties }: Feature, fields: Field[]): string {
  const parts = partsOf(geometry);
  const has = (key: string) => properties[key] !== null && properties[key] !== undefined;
  const text = (key: string) => escape(asText(properties[key]));
  const own = OWN_ELEMENTS.filter(has).map((key) => `<${key}>${text(key)}</${key}>`);
  const data = fields
    .filter(({ key }) => has(key))
    .map(({ key }) => `<SimpleData name="${escape(key)}">${text(key)}</SimpleData>`);
  const lineStyle = properties.spray === 'OFF' ? 'sprayOff' : 'line';
  return [
    '<Placemark>',
    ...own,
    `<styleUrl>#${parts.polygons.length > 0 ? 'area' : lineStyle}</styleUrl>`,
    `<ExtendedData><SchemaData schemaUrl="#fields">${data.join('')}</SchemaData></ExtendedData>`,
    geometryXml(parts),
    '</Placemark>',
  ].join('');
}

export const writeKml: Writer = (features, { name }) => {
  const fields = fieldsOf(features).filter(({ key }) => !OWN_ELEMENTS.includes(key));
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<kml xmlns="http://www.opengis.net/kml/2.2">',
    `<Document><name>${escape(name)}</name>`,
    ...STYLES,
    '<Schema name="fields" id="fields">',
    ...fields.map(
      ({ key, type }) => `<SimpleField name="${escape(key)}" type="${KML_TYPES[type]}"/>`,
    ),
    '</Schema>',
    ...features.map((feature) => placemark(feature, fields)),
    '</Document></kml>',
  ];
  return { bytes: Buffer.from(`${lines.join('\n')}\n`), notes: [] };
};

export const writeKmz: Writer = (features, options) => {
  const { bytes, notes } = writeKml(features, options);
  return { bytes: writeZip([{ path: 'doc.kml', bytes }]), notes };
};
