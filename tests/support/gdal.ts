import { execFileSync } from 'node:child_process';

const run = (command, args) =>
  execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 29, stdio: 'pipe' });

/** Every feature of every layer, as GDAL reads it, with GEOS's verdict and its geodesic acres. */
export function readWithGdal(file) {
  const source = file.endsWith('.zip') ? `/vsizip/${file}` : file;
  const layers = [
    ...run('ogrinfo', ['-ro', '-q', source]).matchAll(/^\d+: (.+?)(?: \([\w ]+\))?$/gm),
  ];
  return layers.flatMap(([, layer]) => {
    const sql = `select *, ST_IsValid(geometry) as gdal_valid,
      ST_Area(ST_Transform(SetSRID(geometry, 4326), 6933)) / 4046.8564224 as gdal_acres from "${layer}"`;
    const args = [
      '-f',
      'GeoJSON',
      '/vsistdout/',
      source,
      '-dialect',
      'sqlite',
      '-sql',
      sql,
      '-dim',
      'XY',
    ];
    return JSON.parse(run('ogr2ogr', args)).features;
  });
}

export const ogr2ogr = (...args) => run('ogr2ogr', args);
