import { unique } from '../../../domain/arrays';
import { describeProblems } from '../../../domain/import-problems';
import { InputError } from '../../../domain/input-error';
import { count, nameSome } from '../../../domain/text';
import { lockSection } from '../../db/dialect';
import { saveMapping } from '../../features/imports/operations';
import { countImports, readMapping } from '../../features/imports/queries';
import { MOST_SHAPES_PREVIEWED } from '../../features/imports/tasks';
import { readZoneShapes } from '../../features/zones/queries';
import { enforce } from '../../records/refusal';
import type { Importer } from '../import-batch';
import { kindCalled } from './kinds';
import { importParcels } from './parcels';
import { planImport } from './plan';
import type { Claim, Order, Outcome } from './order';
import { countBad, rehearse, save, Undone, undone } from './save';
import { chosenFor, type Source } from './source';
import { readImportFile } from './tasks';

/** Why a file cannot be imported as it is. */
export function whyNotImported({ file, skipBadRows }: Order, { unmapped, result }: Outcome) {
  if (unmapped.length > 0) return `${file.name} has no column for ${nameSome(unmapped)}.`;
  if (result.read === 0) return `${file.name} has no rows under its header.`;
  if (result.bad === 0 || skipBadRows) return null;
  const [first] = describeProblems(result.problems);
  return `Nothing was imported, because ${file.name} has ${count(result.bad, 'bad row')}. ${first?.text}`;
}

async function importRecords(
  importer: Importer,
  order: Order,
  source: Source,
  claim: Claim,
): Promise<Outcome> {
  const { about, file, sha256, layer, uploadId, skipBadRows, keepsCells = false } = order;
  const zones = await readZoneShapes(importer.db);
  const reading = await importer.compute(readImportFile, { ...source, zones, keepsCells });
  const plan = await planImport(importer, {
    ...{ about, reading },
    kind: kindCalled(about.name),
    fileName: file.name,
    fileKey: `${sha256.slice(0, 32)}${reading.layers.length > 1 ? ` ${layer?.toLowerCase() ?? ''}` : ''}`,
    createMissing: order.createMissing,
  });
  const isStopped = reading.rows.length === 0 || (countBad(plan.problems) > 0 && !skipBadRows);
  const origin = { kind: about.name, sha256, uploadId };
  const saved = await (order.isDryRun || isStopped
    ? rehearse(importer, plan)
    : save(importer, plan, {
        origin,
        skipBadRows,
        claim: (write) => claim(write, reading.headers),
      }).catch(undone));
  const shapes = unique(reading.rows.flatMap(({ shape }) => shape?.geometry ?? [])).slice(
    0,
    MOST_SHAPES_PREVIEWED,
  );
  return { ...reading, shapes, result: saved instanceof Undone ? saved.result : saved };
}

/** The wizard and the command line both come here. A dry run, or a bad row, writes nothing. */
export async function runImport(importer: Importer, order: Order): Promise<Outcome> {
  const { about, file, layer, crs, mapping, values } = order;
  if (file.bytes.length === 0) throw new InputError(`Cannot read ${file.name}: the file is empty.`);
  const [saved, importsBefore] = [
    await readMapping(importer.db, about.name),
    await countImports(importer.db, about.name),
  ];
  const source = { kindName: about.name, file, layer, crs, mapping, values, saved };
  const claim: Claim = async (write, headers) => {
    await lockSection(write.trx, `import of ${about.name}`);
    // What the rows were checked against would be out of date.
    const isOvertaken = (await countImports(write.trx, about.name)) !== importsBefore;
    enforce(
      isOvertaken ? 'Another import of this kind finished meanwhile. Please try again.' : null,
    );
    await saveMapping(write, about.name, { headers, mapping: chosenFor(source, headers) });
  };
  return (about.name === 'parcels' ? importParcels : importRecords)(importer, order, source, claim);
}
