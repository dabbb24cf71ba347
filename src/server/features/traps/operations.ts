import type { Insertable, Updateable } from 'kysely';
import type { z } from 'zod';
import type { Changes } from '../../../contract/core/changes';
import type { Collection, CollectionInput, countsInput } from '../../../contract/traps';
import { sum } from '../../../domain/arrays';
import {
  COUNT_KEYS,
  COUNT_LABELS,
  femalesIn,
  type SpeciesCount,
  trapNightsOf,
  whyNotCount,
  whyNotIdentify,
  whyNotTrapAt,
} from '../../../domain/rules/traps';
import { mmwrWeekOf } from '../../../domain/statistics/mmwr';
import { count } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db, Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { followCollection } from '../pools/follow-collection';
import { checkSpecies, readSampleSite } from '../samples/checks';
import { checkNotAhead } from '../settings/not-ahead';
import { readCollection } from './queries';

const describeCount = (line: Collection['counts'][number]) =>
  `${line.species}: ${COUNT_KEYS.flatMap((key) =>
    line[key] === null ? [] : `${COUNT_LABELS[key].toLowerCase()} ${line[key]}`,
  ).join('; ')}`;

const snapshot = (record: Collection) => ({
  ...pickFields(record, ['name', 'status', 'lureType', 'traps', 'placedOn', 'collectedOn']),
  ...pickFields(record, ['nights', 'trapCondition', 'sendsToVectorSurv', 'notes']),
  counts: record.counts.map(describeCount),
});
const audited = auditor('trapCollection', readCollection, snapshot);

export function weekColumns(collectedOn: string) {
  const { year, week } = mmwrWeekOf(collectedOn);
  return { mmwrYear: year, mmwrWeek: week };
}

export const totalsOf = (counts: SpeciesCount[]) => ({
  females: sum(counts.map(femalesIn)),
  males: sum(counts.map(({ males }) => males ?? 0)),
});

export async function holdCollection({ trx }: Write, id: number, version?: number) {
  await lockRows(trx, 'trapCollections', [id]);
  const record = await readCollection(trx, id);
  if (version !== undefined) await checkVersion(trx, 'trapCollection', record, version);
  return record;
}

export async function insertCollection(
  write: Write,
  action: string,
  values: Insertable<Tables['trapCollections']>,
): Promise<Collection> {
  const added = write.trx.insertInto('trapCollections').values(values).returning('id');
  return audited(write, action, (await added.executeTakeFirstOrThrow()).id);
}

/** Every change comes through here, which keeps its week, its trap-nights and its pools in step. */
export async function changeCollection(
  write: Write,
  before: Collection,
  action: string,
  values: Updateable<Tables['trapCollections']>,
): Promise<Collection> {
  const after = { ...before, ...values };
  const { collectedOn, trapTypeId } = after;
  await write.trx
    .updateTable('trapCollections')
    .set({
      ...values,
      ...(collectedOn ? weekColumns(collectedOn) : { mmwrYear: null, mmwrWeek: null }),
      trapNights: trapNightsOf(after),
      version: before.version + 1,
    })
    .where('id', '=', before.id)
    .execute();
  if (collectedOn && (collectedOn !== before.collectedOn || trapTypeId !== before.trapTypeId))
    await followCollection(write, before.pools, {
      collectedOn,
      trapTypeId,
      ...weekColumns(collectedOn),
    });
  return audited(write, action, before);
}

type Conditioned = Pick<Collection, 'trapConditionId'>;

export async function conditionOf(db: Db, { trapConditionId }: Conditioned, before?: Collection) {
  await checkPicked(
    db,
    'trapConditions',
    'trapConditionId',
    [trapConditionId],
    [before?.trapConditionId],
  );
  const condition = await db
    .selectFrom('trapConditions')
    .select(['name', 'isMalfunction'])
    .where('id', '=', trapConditionId ?? 0)
    .executeTakeFirst();
  const isKept = before?.trapConditionId === trapConditionId;
  const isMalfunction = isKept ? before.isMalfunction : (condition?.isMalfunction ?? false);
  return { name: condition?.name, columns: { trapConditionId, isMalfunction } };
}

async function enteredColumns(
  write: Write,
  input: Omit<CollectionInput, 'siteId'>,
  before?: Collection,
) {
  const { trx } = write;
  await checkPicked(trx, 'trapTypes', 'trapTypeId', [input.trapTypeId], [before?.trapTypeId]);
  await checkPicked(trx, 'lureTypes', 'lureTypeId', [input.lureTypeId], [before?.lureTypeId]);
  await checkNotAhead(write, 'collectedOn', input.collectedOn);
  return {
    ...pickFields(input, ['trapTypeId', 'lureTypeId', 'traps', 'collectedOn', 'nights']),
    ...pickFields(input, ['sendsToVectorSurv', 'notes']),
    ...(await conditionOf(trx, input, before)).columns,
    ...weekColumns(input.collectedOn),
    placedOn: addDays(input.collectedOn, -input.nights),
  };
}

export async function createCollection(write: Write, input: CollectionInput): Promise<Collection> {
  enforce(whyNotTrapAt(await readSampleSite(write.trx, input.siteId)));
  const columns = await enteredColumns(write, input);
  return insertCollection(write, 'created', {
    ...columns,
    siteId: input.siteId,
    status: 'awaiting',
  });
}

export async function updateCollection(
  write: Write,
  id: number,
  { version, ...changes }: Changes<CollectionInput>,
): Promise<Collection> {
  const before = await holdCollection(write, id, version);
  const after = { ...before, ...changes };
  const { collectedOn, nights } = after;
  if (before.placementId === null && collectedOn !== null && nights !== null) {
    const columns = await enteredColumns(write, { ...after, collectedOn, nights }, before);
    return changeCollection(write, before, 'edited', columns);
  }
  const own = pickFields(after, ['sendsToVectorSurv', 'notes']);
  const [field] =
    Object.entries(changes).find(
      ([key, value]) => !(key in own) && value !== before[key as keyof Collection],
    ) ?? [];
  if (field) throw invalidField(field, 'Please correct this in the operation that recorded it');
  return changeCollection(write, before, 'edited', own);
}

export async function setCounts(
  write: Write,
  id: number,
  { version, counts }: z.output<typeof countsInput>,
): Promise<Collection> {
  const { trx, actor } = write;
  const before = await holdCollection(write, id, version);
  enforce(whyNotIdentify(before));
  const kept = before.counts.map(({ speciesId }) => speciesId);
  for (const [index, line] of counts.entries()) {
    const field = `counts.${index}.speciesId`;
    await checkSpecies(trx, field, line.speciesId, 'mosquito', kept);
    const isRepeat = counts.findIndex(({ speciesId }) => speciesId === line.speciesId) < index;
    const fault = isRepeat ? 'This species is listed twice' : whyNotCount(line);
    if (fault) throw invalidField(field, fault);
  }
  const lines = counts
    .filter((line) => COUNT_KEYS.some((key) => line[key] !== null))
    .map((line) => ({ ...line, collectionId: id, females: femalesIn(line) }));
  for (const { speciesId, species, pooled } of before.counts) {
    if (pooled > (lines.find((line) => line.speciesId === speciesId)?.females ?? 0))
      enforce(
        `Pools already hold ${count(pooled, 'female')} of ${species}, so the count cannot be lower.`,
      );
  }
  await trx.deleteFrom('trapCounts').where('collectionId', '=', id).execute();
  await insertMany(trx, 'trapCounts', lines);
  const action = before.status === 'identified' ? 'recounted' : 'identified';
  const columns = { ...totalsOf(lines), status: 'identified', identifiedBy: actor.id } as const;
  return changeCollection(write, before, action, columns);
}

export async function deleteCollection(write: Write, id: number, version: number): Promise<void> {
  const before = await holdCollection(write, id, version);
  enforce(before.placementId ? 'It was recorded in an activity, so delete its operations.' : null);
  enforce(before.pools.length > 0 ? 'Pools were made from this catch.' : null);
  await write.trx.deleteFrom('trapCollections').where('id', '=', id).execute();
  await audit(write, { entity: 'trapCollection', id, action: 'deleted', before: snapshot(before) });
}
