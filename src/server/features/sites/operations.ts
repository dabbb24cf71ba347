import { type Insertable, sql, type Updateable } from 'kysely';
import type { SiteInput, SiteKind, SiteRow } from '../../../contract/sites';
import { multiLine, partsOf } from '../../../domain/geometry/parts';
import { withoutRepeats } from '../../../domain/geometry/rings';
import type { Geometry, MultiLineString } from '../../../domain/geometry/types';
import { zonePlacer } from '../../../domain/zones';
import { nameColumns } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { insertMany, insertReturningIds } from '../../db/insert-many';
import type { Db, Tables } from '../../db/tables';
import { allFound, invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { answersToStore } from '../forms/queries';
import { readZoneShapes } from '../zones/queries';
import { addToCounts, moveInCounts } from './counts';
import { keepFormerShape } from './former-shapes';
import { formsOf, listSiteTypes, sitesOfKind, storedAnswers } from './queries';
import { shapeColumns } from './shape-columns';

/** The writes to `sites` and its links, for the features of each kind of site to build on. */

export type NewSite = Omit<Insertable<Tables['sites']>, 'createdAt' | 'createdBy'>;

/** An update may leave the answers out. */
type SiteValues = Omit<SiteInput, 'answers'> & Partial<Pick<SiteInput, 'answers'>>;

async function checkSiteType(
  db: Db,
  kind: SiteKind,
  input: Pick<SiteInput, 'siteTypeId' | 'siteSubTypeId'>,
  before?: typeof input,
): Promise<void> {
  // A type that has since been deactivated may stay where it is.
  if (input.siteTypeId === before?.siteTypeId && input.siteSubTypeId === before.siteSubTypeId)
    return;
  const type = (await listSiteTypes(db)).find(({ id }) => id === input.siteTypeId);
  if (type?.kind !== kind)
    throw invalidField('siteTypeId', `Please select a site type for a ${kind}`);
  if (input.siteSubTypeId !== null && !type.subTypes.some(({ id }) => id === input.siteSubTypeId)) {
    throw invalidField('siteSubTypeId', `Please select a sub type of ${type.name}`);
  }
}

export function validLines(geometry: Geometry): MultiLineString {
  const lines = partsOf(geometry).lines.map(withoutRepeats);
  if (lines.some((line) => line.length < 2)) throw invalidField('geometry', 'Invalid line drawn');
  return multiLine(lines);
}

/** Checks what every site's form has and gives its columns. A shape that stays is not questioned. */
export async function siteColumns(
  db: Db,
  kind: SiteKind,
  input: SiteValues & { geometry: Geometry },
  before?: SiteRow & { geometry: Geometry },
) {
  await checkSiteType(db, kind, input, before);
  const placement = zonePlacer(await readZoneShapes(db))(input.geometry);
  const moved = JSON.stringify(before?.geometry) !== JSON.stringify(input.geometry);
  if (moved && placement.outsideZones && !input.confirmOutsideZones) {
    throw new Refusal('unusable', `This ${kind} lies outside every zone of the district.`, {
      needs: 'confirmation',
    });
  }
  const { siteTypeId, siteSubTypeId, comments } = input;
  return {
    kind,
    siteTypeId,
    siteSubTypeId,
    comments,
    answers: await answersToStore(
      db,
      formsOf(input),
      input.answers,
      before && (await storedAnswers(db, before.id)),
    ),
    ...nameColumns(input.name),
    ...shapeColumns(input.geometry, placement),
  };
}

export async function insertSite({ trx, actor, now }: Write, site: NewSite): Promise<number> {
  const values = { ...site, createdAt: now, createdBy: actor.id };
  await addToCounts(trx, [site], 1);
  return (await trx.insertInto('sites').values(values).returning('id').executeTakeFirstOrThrow())
    .id;
}

export async function insertSites({ trx, actor, now }: Write, sites: NewSite[]): Promise<number[]> {
  await addToCounts(trx, sites, 1);
  return insertReturningIds(
    trx,
    'sites',
    sites.map((site) => ({ ...site, createdAt: now, createdBy: actor.id })),
  );
}

/** Every change to a site is a new version. */
export async function updateSite(
  write: Write,
  id: number,
  values: Updateable<Tables['sites']>,
): Promise<void> {
  const { trx } = write;
  if (values.geometry) await keepFormerShape(write, id, values.geometry);
  await moveInCounts(trx, id, values);
  await trx
    .updateTable('sites')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

export async function checkSitesExist(
  db: Db,
  kind: SiteKind,
  ids: number[],
  field: string,
): Promise<void> {
  const rows = await sitesOfKind(db, kind).select('id').where(isOneOf('id', ids)).execute();
  allFound(rows, ids, field, kind === 'point' ? 'point site' : kind);
}

export async function setOmittedSites(
  { trx }: Write,
  blockId: number,
  siteIds: number[],
): Promise<void> {
  await checkSitesExist(trx, 'point', siteIds, 'omittedSiteIds');
  await trx.deleteFrom('blockOmittedSites').where('blockId', '=', blockId).execute();
  await insertMany(
    trx,
    'blockOmittedSites',
    siteIds.map((siteId) => ({ blockId, siteId })),
  );
}

export async function removeSitesOfBatches(trx: Db, batchIds: number[]): Promise<void> {
  await trx.deleteFrom('sites').where(isOneOf('importBatchId', batchIds)).execute();
  await trx.deleteFrom('siteCounts').where(isOneOf('importBatchId', batchIds)).execute();
}
