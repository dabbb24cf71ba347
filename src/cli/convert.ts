import type { Command } from 'commander';
import { MOST_BUFFER_FEET } from '../domain/treatment/exclusions';
import type { ConvertOptions } from './convert-file';
import { collect, numberBetween, warn } from './options';

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('convert between GIS formats and job files, cutting out exclusions')
    .argument('<input>', 'a shapefile (.zip or .shp), KML, KMZ, GeoJSON or job file')
    .argument('<output>', 'a .job, .zip (shapefile), .kml, .kmz or .geojson file')
    .option('--exclude <file>', 'cut these shapes out; may be given more than once', collect)
    .option(
      '--buffer-ft <feet>',
      'keep at least this far from every exclusion',
      numberBetween(0, MOST_BUFFER_FEET),
      0,
    )
    .option(
      '--swath-ft <feet>',
      "how far a route's spray reaches, kept clear as well",
      numberBetween(1, 5000),
    )
    .option('--crs <code>', "the input's coordinate system, such as EPSG:2236")
    .option('--layer <name>', 'the layer to read, when the input has several')
    .action(async (input: string, output: string, options: ConvertOptions) => {
      const { convertFile } = await import('./convert-file');
      for (const note of convertFile(input, output, options)) warn(note);
    });
}
