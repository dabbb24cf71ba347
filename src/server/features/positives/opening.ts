import { sql } from 'kysely';
import type { PositiveResponse } from '../../../contract/positives';
import type { Sample, TestInput } from '../../../contract/samples';
import { unique } from '../../../domain/arrays';
import { formatPosition } from '../../../domain/coordinates';
import { describeFinding, USUAL_RADIUS_MILES } from '../../../domain/rules/positives';
import { addDays } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import type { Write } from '../../records/write';
import { queueMail } from '../mail/operations';
import { readSettings } from '../settings/queries';
import { listSupervisors } from '../users/queries';
import { auditedResponse, changeResponse, holdResponse } from './operations';

/** The widest radius and the shortest time that the district gives this pathogen in such a sample. */
async function reachOf(db: Db, { source }: Sample, { pathogenId, testedOn }: TestInput) {
  const { rows } = await sql<{ miles: number | null; days: number | null }>`
    select max(miles) as miles, min(response_days) as days from pathogen_radiuses
    join sample_types on sample_types.id = sample_type_id
    join positive_radiuses on positive_radiuses.id = positive_radius_id
    where pathogen_radiuses.active and pathogen_id = ${pathogenId} and source = ${source}`.execute(
    db,
  );
  const { miles = null, days = null } = rows[0] ?? {};
  return {
    radiusMiles: miles ?? USUAL_RADIUS_MILES,
    dueOn: days === null ? null : addDays(testedOn, days),
  };
}

/** A bird keeps its antibodies, so only its first positive is news. */
async function hasSeroconverted(db: Db, sampleId: number, pathogenId: number): Promise<boolean> {
  const { rows } = await sql`select 1 from sentinel_samples as own
    join sentinel_samples as other on other.flock_id = own.flock_id and other.band = own.band
    join positive_responses on positive_responses.sample_id = other.sample_id
    where own.sample_id = ${sampleId} and pathogen_id = ${pathogenId} and status <> 'withdrawn'`.execute(
    db,
  );
  return rows.length > 0;
}

async function tellSupervisors(write: Write, response: PositiveResponse): Promise<void> {
  const { trx } = write;
  const addresses = (await listSupervisors(trx, 'positives', 'list')).map(({ email }) => email);
  const isWithdrawn = response.status === 'withdrawn';
  const text = [
    describeFinding(response, await readSettings(trx)),
    `Position: ${formatPosition(response.position)}`,
    isWithdrawn
      ? 'That result has been corrected, and is no longer positive. Look again at any treatment that was requested for it.'
      : `A response is open in Dipper, under Positive results, with a radius of ${response.radiusMiles} mi.`,
  ].join('\n\n');
  const subject = `${isWithdrawn ? 'Withdrawn' : 'Positive'}: ${response.name}`;
  for (const to of unique(addresses.filter(Boolean)))
    await queueMail(write, { to, subject, text: `${text}\n` });
}

/** Keeps a sample's responses in line with its final positives, and tells of each change. */
export async function followResults(write: Write, sample: Sample, positives: TestInput[]) {
  const { trx } = write;
  const fresh = new Map(positives.map((test) => [test.pathogenId, test]));
  const decidedBy = (test: TestInput) => pickFields(test, ['testingMethodId', 'testedOn']);
  for (const { id } of sample.responses) {
    const before = await holdResponse(write, id);
    const test = fresh.get(before.pathogenId);
    fresh.delete(before.pathogenId);
    if ((before.status === 'withdrawn') === !test) continue;
    const status = before.completedOn ? 'completed' : 'open';
    const changed = test
      ? await changeResponse(write, before, 'reopened', { ...decidedBy(test), status })
      : await changeResponse(write, before, 'withdrawn', { status: 'withdrawn' });
    if (changed.planRequestId)
      write.changes.push({ entity: 'planRequest', entityId: changed.planRequestId });
    await tellSupervisors(write, changed);
  }
  // A response is a circle on the map, and an imported pool may have no place.
  if (!sample.position) return;
  for (const [pathogenId, test] of fresh) {
    if (await hasSeroconverted(trx, sample.id, pathogenId)) continue;
    const values = { ...decidedBy(test), ...(await reachOf(trx, sample, test)), pathogenId };
    const { id } = await trx
      .insertInto('positiveResponses')
      .values({ ...values, sampleId: sample.id, status: 'open' })
      .returning('id')
      .executeTakeFirstOrThrow();
    await tellSupervisors(write, await auditedResponse(write, 'opened', id));
  }
}
