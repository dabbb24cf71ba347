import { type Command, InvalidArgumentError } from 'commander';
import type { ImportOptions } from './import-file';
import { withStoreOptions } from './options';

function pair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('It must be a field, an equals sign and a value.');
  return { ...earlier, [field.trim()]: value };
}

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description('bring in a table or a GIS file: all of it, or none')
    .argument(
      '<kind>',
      'sites, blocks, zones, parcels, requests, collections, pools, treatments, no-spray, materials, or a master list such as species or trap-types',
    )
    .argument('<file>', 'CSV, TSV, Excel, shapefile, KML, KMZ, GeoJSON or job file')
    .option('--dry-run', 'say what would happen, and change nothing')
    .option('--json', 'print the counts and the problems as JSON')
    .option('--skip-bad-rows', 'import the good rows, even if some are bad')
    .option('--skipped <file>', 'write the skipped rows, with the reasons, as CSV')
    .option('--map <field=column>', 'read a field from this column, and remember that', pair)
    .option('--set <field=value>', 'give a field this value wherever it is empty', pair)
    .option('--no-create', 'treat an unknown pick-list value or trap site as a bad row')
    .option('--layer <name>', 'the layer to read, when the file has several')
    .option('--crs <code>', "the file's coordinate system, such as EPSG:2236")
    .option('--time-zone <name>', 'for a district that is new, such as America/Chicago')
    .option('--template', 'write a template of this kind to the file instead');
  withStoreOptions(command).action(async (kind: string, file: string, options: ImportOptions) => {
    await (await import('./import-file')).importFile(kind, file, options);
  });
}
