import { centreOf } from '../../../domain/geometry/box';
import { quoted } from '../../../domain/text';
import { withBox } from '../../db/columns';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { checkPicked } from '../../records/options';
import { selectAnySites } from '../sites/queries';

/** Checks of the fields that catches and samples have in common. */

export async function readSampleSite(db: Db, id: number, field = 'siteId') {
  const site = await selectAnySites(db)
    .select('isAlert')
    .where('sites.id', '=', id)
    .executeTakeFirst();
  if (!site) throw invalidField(field, `There is no site ${id}`);
  const [longitude, latitude] = centreOf(withBox(site).box);
  return { name: site.name, isAlert: site.isAlert, place: { siteId: id, longitude, latitude } };
}

export async function checkSpecies(
  db: Db,
  field: string,
  id: number | null,
  kind: 'mosquito' | 'bird',
  kept: (number | null | undefined)[] = [],
): Promise<void> {
  if (id === null) return;
  await checkPicked(db, 'species', field, [id], kept);
  const species = await db
    .selectFrom('species')
    .select(['name', 'kind'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (species.kind !== kind) throw invalidField(field, `${quoted(species.name)} is not a ${kind}`);
}

export async function checkRequest(db: Db, id: number | null): Promise<void> {
  const query = db.selectFrom('serviceRequests').select('id');
  if (id !== null && !(await query.where('id', '=', id).executeTakeFirst()))
    throw invalidField('serviceRequestId', `There is no service request ${id}`);
}

/** A sample's date cannot be moved past the day that it was sent or tested. */
export async function checkCollectedOn(db: Db, sampleId: number, day: string): Promise<void> {
  const earlier = await db
    .selectFrom('samples')
    .leftJoin('sampleTests', 'sampleId', 'samples.id')
    .select('name')
    .where('samples.id', '=', sampleId)
    .where((eb) => eb.or([eb('testedOn', '<', day), eb('sentOn', '<', day)]))
    .executeTakeFirst();
  if (earlier)
    throw invalidField('collectedOn', `${earlier.name} was sent or tested before this day`);
}
