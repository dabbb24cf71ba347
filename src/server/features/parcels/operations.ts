import { searchKey } from '../../../domain/text';
import { multiPolygon } from '../../../domain/geometry/parts';
import { geometryColumns, readArea } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import type { Database } from '../../db/database';
import { lockSection } from '../../db/dialect';
import { insertAlike } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { audit } from '../../records/audit';
import { found } from '../../records/refusal';
import type { Write } from '../../records/write';
import { giveWay } from '../../services/give-way';
import { ROWS_A_CHUNK } from '../../services/staging';
import { selectRolls } from './queries';
import type { NewParcel } from './tables';

export async function beginRoll(
  { trx, actor, now }: Write,
  roll: { name: string; parcelCount: number; importBatchId: number | null },
): Promise<number> {
  const values = { ...roll, nameKey: searchKey(roll.name), createdAt: now, createdBy: actor.id };
  const added = trx.insertInto('parcelRolls').values({ ...values, state: 'staged' });
  return (await added.returning('id').executeTakeFirstOrThrow()).id;
}

export const addParcels = ({ trx }: Write, rollId: number, rows: NewParcel[]) =>
  insertAlike(
    trx,
    'parcels',
    rows.map((row) => Object.assign(row, { rollId })),
  );

/** A parcel that a road cuts in two often comes as two features. */
export async function addToParcel({ trx }: Write, rollId: number, part: NewParcel): Promise<void> {
  const stored = trx
    .selectFrom('parcels')
    .select(['id', 'rollId', 'geometry', 'acres'])
    .where('apnKey', '=', part.apnKey);
  const first = (await stored.execute()).find((parcel) => parcel.rollId === rollId);
  if (!first) throw new Error(`The parcel ${part.apn} was not staged.`);
  const whole = multiPolygon(
    [first, part].flatMap(({ geometry }) => readArea(geometry).coordinates),
  );
  await trx
    .updateTable('parcels')
    .set({ ...geometryColumns(whole), acres: first.acres + part.acres })
    .where('id', '=', first.id)
    .execute();
}

/** One write shows the new edition and hides the old, so nobody sees both or neither. */
export async function publishRoll(write: Write, id: number, parcelCount?: number) {
  const { trx } = write;
  await lockSection(trx, 'parcel rolls');
  await trx
    .updateTable('parcelRolls')
    .set({ state: 'retired' })
    .where('state', '=', 'current')
    .where('nameKey', '=', trx.selectFrom('parcelRolls').select('nameKey').where('id', '=', id))
    .execute();
  await trx
    .updateTable('parcelRolls')
    .set({ state: 'current', parcelCount })
    .where('id', '=', id)
    .execute();
  const roll = await selectRolls(trx).where('id', '=', id).executeTakeFirstOrThrow();
  const after = { name: roll.name, parcels: roll.parcelCount };
  await audit(write, { entity: 'parcel', id: null, action: 'imported', after });
  return roll;
}

export async function retireRoll(write: Write, id: number): Promise<void> {
  const stored = await selectRolls(write.trx).where('id', '=', id).executeTakeFirst();
  const { name, parcelCount: parcels } = found(stored, 'parcel roll', id);
  await write.trx
    .updateTable('parcelRolls')
    .set({ state: 'retired' })
    .where('id', '=', id)
    .execute();
  await audit(write, { entity: 'parcel', id: null, action: 'deleted', before: { name, parcels } });
}

/** The rows of an import that never finished are left for `sweepRetiredRolls`. */
export async function retireRollsOfBatches(trx: Db, batchIds: number[]): Promise<void> {
  await trx
    .updateTable('parcelRolls')
    .set({ state: 'retired', importBatchId: null })
    .where(isOneOf('importBatchId', batchIds))
    .execute();
}

/** Deletes in short transactions, so that other people's saves get through. */
export async function sweepRetiredRolls(database: Database, signal: AbortSignal): Promise<void> {
  const step = async (trx: Db) => {
    const retired = trx.selectFrom('parcelRolls').select('id').where('state', '=', 'retired');
    const some = trx.selectFrom('parcels').select('id').where('rollId', 'in', retired);
    const gone = trx.deleteFrom('parcels').where('id', 'in', some.limit(ROWS_A_CHUNK));
    if ((await gone.executeTakeFirstOrThrow()).numDeletedRows > 0n) return true;
    await trx.deleteFrom('parcelRolls').where('state', '=', 'retired').execute();
    return false;
  };
  const any = database.read.selectFrom('parcelRolls').select('id').where('state', '=', 'retired');
  if (!(await any.executeTakeFirst())) return;
  while (!signal.aborted && (await database.transact(step))) await giveWay();
}
