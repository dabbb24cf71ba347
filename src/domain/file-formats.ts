/** The formats that Dipper writes. */
export const FILE_FORMATS = {
  job: { label: 'Job file', extension: '.job', mediaType: 'text/plain' },
  shapefile: { label: 'Shapefile', extension: '.zip', mediaType: 'application/zip' },
  kml: { label: 'KML', extension: '.kml', mediaType: 'application/vnd.google-earth.kml+xml' },
  kmz: { label: 'KMZ', extension: '.kmz', mediaType: 'application/vnd.google-earth.kmz' },
  geojson: { label: 'GeoJSON', extension: '.geojson', mediaType: 'application/geo+json' },
} as const;
export type FileFormat = keyof typeof FILE_FORMATS;

/** The ones that a treatment is exported in. */
export const EXPORT_FORMATS = ['job', 'shapefile', 'kml', 'kmz'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const JOB_HAS_NO_ROUTES = 'A job file cannot hold routes, so they are left out.';

const LAST_JOB_NUMBER = 999;

export const jobNumberAfter = (last: number) => (last % LAST_JOB_NUMBER) + 1;

export function withExtension(stem: string, format: FileFormat): string {
  const { extension } = FILE_FORMATS[format];
  return stem.toLowerCase().endsWith(extension) ? stem : stem + extension;
}

/** The pilot sees only the file, so one that has not been cleared says so in both its names. */
export const draftFileName = (fileName: string) =>
  fileName.includes('DRAFT') ? fileName : fileName.replace(/(\.[^.]*)?$/, ' DRAFT$1');
export const jobTitle = (subject: string, isDraft: boolean) =>
  isDraft ? `DRAFT ${subject}` : subject;
