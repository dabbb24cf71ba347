import type { ZonePositives } from '../../../contract/residents';
import { at, groupBy } from '../../../domain/arrays';
import { zonePlacer } from '../../../domain/zones';
import type { Db } from '../../db/tables';
import { readZoneShapes } from '../zones/queries';

/** Counted by zone, since a trap or a dead bird is often in someone's yard. */
export async function readPositives(db: Db, since: string): Promise<ZonePositives[]> {
  const place = zonePlacer(await readZoneShapes(db));
  const results = await db
    .selectFrom('positiveResponses')
    .innerJoin('samples', 'samples.id', 'sampleId')
    .innerJoin('pathogens', 'pathogens.id', 'pathogenId')
    .select(['pathogens.name as pathogen', 'source', 'testedOn', 'longitude', 'latitude'])
    .where('positiveResponses.status', '<>', 'withdrawn')
    .where('testedOn', '>=', since)
    .orderBy('testedOn', 'desc')
    .orderBy('positiveResponses.id')
    .$narrowType<{ longitude: number; latitude: number }>()
    .execute();
  const placed = results.map(({ longitude, latitude, ...result }) => ({
    ...result,
    zone: place({ type: 'Point', coordinates: [longitude, latitude] }).zone?.name ?? null,
  }));
  const groups = groupBy(placed, ({ zone, pathogen, source }) => [zone, pathogen, source].join());
  return Array.from(groups.values(), (own) => ({ ...at(own, 0), count: own.length }));
}
