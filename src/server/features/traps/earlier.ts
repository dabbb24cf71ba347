import { sql } from 'kysely';
import type { Collection } from '../../../contract/traps';
import { at } from '../../../domain/arrays';
import { femalesIn, type SpeciesCount, trapNightsOf } from '../../../domain/rules/traps';
import { addDays } from '../../../domain/time';
import { insertMany, insertReturningIds } from '../../db/insert-many';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { holdCollection, totalsOf, weekColumns } from './operations';

/** A collection from another system. With no counts at all it has yet to be identified. */
interface EarlierCollection extends Pick<
  Collection,
  'siteId' | 'trapTypeId' | 'lureTypeId' | 'traps' | 'nights' | 'isMalfunction' | 'notes'
> {
  collectedOn: string;
  counts: SpeciesCount[] | null;
}

function columnsOf({ counts, ...given }: EarlierCollection) {
  const { collectedOn, nights } = given;
  const outing = { ...given, status: counts ? ('identified' as const) : ('awaiting' as const) };
  return {
    ...outing,
    ...weekColumns(collectedOn),
    ...(counts ? totalsOf(counts) : { females: null, males: null }),
    placedOn: nights === null ? null : addDays(collectedOn, -nights),
    trapNights: trapNightsOf(outing),
  };
}

const linesOf = (collectionId: number, { counts }: EarlierCollection) =>
  (counts ?? []).map((line) => ({ ...line, collectionId, females: femalesIn(line) }));

export async function insertEarlierCollections(
  { trx }: Write,
  all: EarlierCollection[],
): Promise<number[]> {
  const ids = await insertReturningIds(trx, 'trapCollections', all.map(columnsOf));
  await insertMany(
    trx,
    'trapCounts',
    all.flatMap((one, index) => linesOf(at(ids, index), one)),
  );
  return ids;
}

export async function replaceEarlierCollection(
  write: Write,
  id: number,
  one: EarlierCollection,
): Promise<void> {
  const { trx } = write;
  enforce(
    (await holdCollection(write, id)).pools.length > 0
      ? 'Pools were made from this catch, so correct it on its own page.'
      : null,
  );
  await trx
    .updateTable('trapCollections')
    .set({ ...columnsOf(one), version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
  await trx.deleteFrom('trapCounts').where('collectionId', '=', id).execute();
  await insertMany(trx, 'trapCounts', linesOf(id, one));
}
