import { sql } from 'kysely';
import type { Flock } from '../../../contract/sentinels';
import { centreOf } from '../../../domain/geometry/box';
import { withBox } from '../../db/columns';
import type { Bounded, Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { selectSamples, withPosition } from '../samples/queries';

const OF_FLOCK = sql`from sentinel_samples join samples on samples.id = sample_id
  where flock_id = sentinel_flocks.id`;

export function selectFlocks(db: Db) {
  return db
    .selectFrom('sentinelFlocks')
    .innerJoin('sites', 'sites.id', 'siteId')
    .selectAll('sentinelFlocks')
    .select(['sites.name as site', 'west', 'south', 'east', 'north'])
    .select([
      sql<number>`(select count(*) from sentinel_bands where flock_id = sentinel_flocks.id)`.as(
        'birds',
      ),
      sql<string | null>`(select max(collected_on) ${OF_FLOCK})`.as('lastBledOn'),
      sql<number>`(select count(distinct band) ${OF_FLOCK} and status = 'positive')`.as(
        'seroconversions',
      ),
    ]);
}

export const toFlockRow = <Stored extends Bounded>(stored: Stored) => ({
  ...stored,
  position: centreOf(withBox(stored).box),
});

export function selectBlood(db: Db) {
  return selectSamples(db)
    .innerJoin('sentinelSamples', 'sentinelSamples.sampleId', 'samples.id')
    .select(['flockId', 'band', nameIn<string>('sentinelFlocks', 'flockId').as('flock')]);
}

export async function readFlock(db: Db, id: number): Promise<Flock> {
  const stored = await selectFlocks(db).where('sentinelFlocks.id', '=', id).executeTakeFirst();
  const bands = await db
    .selectFrom('sentinelBands')
    .select('band')
    .where('flockId', '=', id)
    .execute();
  const samples = await selectBlood(db)
    .where('flockId', '=', id)
    .orderBy('collectedOn', 'desc')
    .orderBy('samples.id')
    .execute();
  return {
    ...toFlockRow(found(stored, 'flock', id)),
    bands: bands
      .map(({ band }) => band)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
    samples: samples.map(withPosition),
  };
}
