import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import { parcelRollsApi } from '../../../contract/parcels';
import { InputError } from '../../../domain/input-error';
import { count, quoted, searchKey } from '../../../domain/text';
import { stemOf } from '../../../formats/attributes';
import type { Db } from '../../db/tables';
import {
  addParcels,
  addToParcel,
  beginRoll,
  publishRoll,
  retireRoll,
  sweepRetiredRolls,
} from '../../features/parcels/operations';
import { selectRolls } from '../../features/parcels/queries';
import type { NewParcel } from '../../features/parcels/tables';
import { handle } from '../../http/endpoint';
import { readStagingFile, withStagingFile } from '../../services/staging';
import { type Importer, importInBatch } from '../import-batch';
import type { Claim, Order, Outcome } from './order';
import type { Source } from './source';
import { stageParcels } from './tasks';

/** Nobody need wait for the old rows to go. Housekeeping finishes it if this is cut short. */
const sweepLater = ({ database, closing }: Importer['services']) =>
  void sweepRetiredRolls(database, closing).catch(() => undefined);

async function countKnown(db: Db, rollId: number, rows: NewParcel[]): Promise<number> {
  // The sum keeps SQLite on the index by APN.
  const known = db
    .selectFrom('parcels')
    .where(sql<boolean>`roll_id + 0 = ${rollId}`)
    .where(
      'apnKey',
      'in',
      rows.map(({ apnKey }) => apnKey),
    );
  return (await known.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow()).total;
}

/** The edition that a file replaces: the one of its name, or else the one that has most of its APNs. */
async function rollReplaced(db: Db, county: string | undefined, first: NewParcel[]) {
  const rolls = await selectRolls(db)
    .select(
      sql<string | null>`(select sha256 from import_batches where id = import_batch_id)`.as(
        'sha256',
      ),
    )
    .execute();
  if (county) return rolls.find(({ name }) => searchKey(name) === searchKey(county));
  for (const roll of rolls)
    if (first.length > 0 && 2 * (await countKnown(db, roll.id, first)) > first.length) return roll;
  return undefined;
}

async function unusedName(db: Db, stem: string): Promise<string> {
  const taken = (await selectRolls(db).execute()).map(({ name }) => searchKey(name));
  let name = stem;
  for (let copy = 2; taken.includes(searchKey(name)); copy++) name = `${stem} ${copy}`;
  return name;
}

/** Saves a county while the worker is still reading it, as a new edition that replaces the old at once. */
export function importParcels(
  importer: Importer,
  order: Order,
  source: Source,
  claim: Claim,
): Promise<Outcome> {
  const { db } = importer;
  const { file, sha256, uploadId, isDryRun } = order;
  const county = order.values.county?.trim().slice(0, 100);
  return withStagingFile(async (path) => {
    const reading = importer.compute(stageParcels, { ...source, path });
    const staged = readStagingFile<NewParcel>(path, reading);
    const first = await staged.next();
    const old = await rollReplaced(db, county, first.done ? [] : first.value.rows);
    const isRepeat =
      old?.sha256 === sha256 &&
      Object.entries(order.mapping).every(([key, column]) => source.saved.mapping[key] === column);
    const name = old?.name ?? (county?.length ? county : await unusedName(db, stemOf(file.name)));
    let [total, updated] = [0, 0];

    async function* counted() {
      for (let next = first; !next.done; next = await staged.next()) {
        total += next.value.rows.length;
        if (old && !isRepeat) updated += await countKnown(db, old.id, next.value.rows);
        yield next.value;
      }
    }

    async function outcome(): Promise<Outcome> {
      const { notes, problems, parts, read, ...found } = await reading;
      if (total === 0 && found.unmapped.length === 0)
        throw new InputError(`No area in ${file.name} has an APN.`);
      if (old && !county && 2 * total < old.parcelCount)
        throw new InputError(
          `${file.name} has far fewer parcels than ${quoted(name)}, which it would replace. Give that name as its county if this is meant.`,
        );
      const remarks = [
        parts.length > 0 && `Joined ${count(parts.length, 'area')} to another with the same APN.`,
        old &&
          !isRepeat &&
          `This replaces the ${count(old.parcelCount, 'parcel')} of ${quoted(name)}. Inspection plans keep theirs.`,
        !old && total > 0 && `These parcels are filed as ${quoted(name)}.`,
      ].filter((remark) => remark !== false && remark !== undefined);
      const unchanged = isRepeat ? read - problems.length : 0;
      const counts = {
        read,
        updated,
        unchanged,
        bad: 0,
        created: isRepeat ? 0 : total - updated,
        skipped: problems.length + unchanged,
      };
      return {
        ...found,
        cells: null,
        result: { ...counts, problems, notes: [...notes, ...remarks], additions: [] },
      };
    }

    if (isDryRun || isRepeat || first.done) {
      for await (const { fraction } of counted()) importer.report({ stage: 'Checking', fraction });
      return outcome();
    }
    await importInBatch(importer, {
      origin: { kind: 'parcels', sha256, uploadId },
      rows: counted(),
      begin: (write, importBatchId) => beginRoll(write, { name, parcelCount: 0, importBatchId }),
      insert: addParcels,
      claim: async (write) => claim(write, (await outcome()).headers),
      async finish(write, rollId) {
        for (const part of (await reading).parts) await addToParcel(write, rollId, part);
        return (await publishRoll(write, rollId, total)).id;
      },
    }).finally(async () => {
      await staged.return(undefined);
      sweepLater(importer.services);
    });
    return outcome();
  });
}

export const parcelRollEndpoints = [
  handle(parcelRollsApi.all, ({ db }) => selectRolls(db).orderBy('nameKey').execute()),
  handle(parcelRollsApi.remove, async (call) => {
    await call.write((write) => retireRoll(write, call.params.id));
    sweepLater(call.services);
    return DONE;
  }),
];
