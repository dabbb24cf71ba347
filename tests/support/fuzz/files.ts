import { writeXlsx } from '../../../src/formats/tables/xlsx';
import { writeGis } from '../../../src/formats/write-gis';
import { readZip } from '../../../src/formats/zip-read';
import { writeZip } from '../../../src/formats/zip-write';
import { fixesAlong, logOf } from '../missions';
import { feature, geoJson, line, point, ring, square } from '../shapes';

/** A small valid file of each format that Dipper reads. */

const gis = (format, features) => writeGis(format, features, { name: 'Marsh' }).bytes;
const HOLED = { type: 'Polygon', coordinates: [ring(0, 0), ring(2, 2, 3).reverse()] };
const AREAS = [
  feature(HOLED, { name: 'North', buffer_ft: 50, wet: true }),
  feature(square(8, 8), { name: 'Peña', buffer_ft: 0, wet: false }),
];
const MIXED = [...AREAS, feature(line([0, 0], [5, 30]), { name: 'Road' }), feature(point(1, 1))];

const STATE_PLANE =
  'PROJCS["NAD_1983_StatePlane_Florida_West_FIPS_0902",GEOGCS["GCS_North_American_1983",DATUM["D_North_American_1983",SPHEROID["GRS_1980",6378137.0,298.257222101]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",200.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",-82.0],PARAMETER["Scale_Factor",0.9999411764705882],PARAMETER["Latitude_Of_Origin",24.33333333333333],UNIT["Kilometer",1000.0]]';

export const shapefileIn = (prj) =>
  writeZip(
    readZip(gis('shapefile', AREAS)).map(({ path, read }) => ({
      path,
      bytes: path.endsWith('.prj') ? Buffer.from(prj) : read(),
    })),
  );

export const GIS_FILES = {
  shapefile: gis('shapefile', MIXED),
  'projected shapefile': shapefileIn(STATE_PLANE),
  KML: gis('kml', MIXED),
  KMZ: gis('kmz', MIXED),
  GeoJSON: gis('geojson', MIXED),
  job: gis('job', AREAS),
};

const workbookOf = (csv) => {
  const [labels, ...rows] = csv.split('\n').map((row) => row.split(','));
  const typed = rows.map((row) => row.map((cell) => (Number.isNaN(+cell) ? cell : +cell)));
  return writeXlsx({ title: 'Sheet', columns: labels.map((label) => ({ label })), rows: typed });
};

const FIXES = fixesAlong(
  [0, 160].map((east) => [east, 50]),
  { Speed: 20, Altitude: 30, Swath: 60 },
);
const when = (index) => `2026-07-01T10:30:0${index}Z`;
const each = (write) => FIXES.map(write).join('\n');
const POINTS = FIXES.map(({ Long, Lat, ...more }, index) =>
  feature({ type: 'Point', coordinates: [Long, Lat] }, { TIME: when(index), ...more }),
);
const PATH = { type: 'LineString', coordinates: FIXES.map(({ Long, Lat }) => [Long, Lat]) };

export const LOG_FILES = {
  CSV: Buffer.from(logOf([FIXES])),
  Excel: await workbookOf(logOf([FIXES])),
  shapefile: gis('shapefile', POINTS),
  'GeoJSON points': gis('geojson', POINTS),
  'GeoJSON line': Buffer.from(
    geoJson(feature(PATH, { SPRAY_STAT: 1, coordTimes: FIXES.map((_, index) => when(index)) })),
  ),
  'KML line': gis('kmz', [feature(PATH, { 'Route Spacing': 5, 'Spray amount': 900, spray: 1 })]),
  'KML track': Buffer.from(`<kml xmlns:gx="http://www.google.com/kml/ext/2.2"><Placemark><gx:Track>
${each((_, index) => `<when>${when(index)}</when>`)}
${each(({ Long, Lat }) => `<gx:coord>${Long} ${Lat} 30</gx:coord>`)}
<ExtendedData><SchemaData><gx:SimpleArrayData name="spray">
${each(({ SPRAY_STAT }) => `<gx:value>${SPRAY_STAT}</gx:value>`)}
</gx:SimpleArrayData></SchemaData></ExtendedData></gx:Track></Placemark></kml>`),
  GPX: Buffer.from(`<gpx version="1.1"><trk><trkseg>
${each(({ Long, Lat, SPRAY_STAT }, index) => `<trkpt lat="${Lat}" lon="${Long}"><ele>30</ele><time>${when(index)}</time><extensions><spray>${SPRAY_STAT}</spray></extensions></trkpt>`)}
</trkseg></trk></gpx>`),
};

const POOLS = `Collection date,Pool size,Result,Target
2026-06-15,50,Negative,WNV
2026-06-16,32,Positive,WNV
2026-06-23,7,Negative,WNV`;

export const POOL_FILES = {
  CSV: Buffer.from(POOLS),
  'UTF-16 TSV': Buffer.from(`\ufeff${POOLS.replaceAll(',', '\t')}`, 'utf16le'),
  Excel: await workbookOf(POOLS),
};

/** The segments of a JPEG, with an orientation, around a scan of a few bytes. */
export const JPEG = Buffer.from(
  'ffd8 ffe10022457869660000 4d4d002a000000080001011200030000000100060000 00000000 ffc0000b080001000101011100 ffda0008010100003f00 12ff0034ffd056 ffd9'.replaceAll(
    ' ',
    '',
  ),
  'hex',
);
