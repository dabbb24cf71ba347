import type { Insertable } from 'kysely';
import { at } from '../domain/arrays';
import { describeInspection, larvaePerDip } from '../domain/rules/inspections';
import { OPERATION_LABELS, type OperationKind } from '../domain/rules/operations';
import { searchKey } from '../domain/text';
import { addMinutes } from '../domain/time';
import { formatNumber, round } from '../domain/units';
import { insertMany } from '../server/db/insert-many';
import type { Tables } from '../server/db/tables';
import { breedingLevelAt } from '../server/features/larval-inspections/queries';
import { watchedPonds } from './field-days';
import type { Stage } from './stage';

const SEASON_DAYS = 6 * 365;
const VISITS_APART_DAYS = 14;
const PONDS_A_VISIT = 6;

type Rows<Table extends keyof Tables> = Insertable<Tables[Table]>[];

/** Six seasons of dips and gauge readings, as they would be brought in from an earlier system. */
export async function addFieldHistory(stage: Stage): Promise<void> {
  const { as, day, time, idOf, random } = stage;
  const { trx, actor } = as('technician', 0);
  const ponds = await watchedPonds(stage);
  const species = [
    await idOf('species', 'Culex nigripalpus'),
    await idOf('species', 'Aedes vexans'),
  ];
  const operations: Rows<'operations'> = [];
  const inspections: Rows<'larvalInspections'> = [];
  const counts: Rows<'larvalCounts'> = [];
  const readings: Rows<'rainCollections'> = [];
  const levels = new Map<number, Awaited<ReturnType<typeof breedingLevelAt>>>();

  for (let daysAgo = SEASON_DAYS, turn = 0; daysAgo > 30; daysAgo -= VISITS_APART_DAYS) {
    const [date, morning] = [day(daysAgo), time(daysAgo, '08:00')];
    const summer = Math.exp(-((new Date(morning).getUTCMonth() - 6.5) ** 2) / 6);
    for (let stop = 0; stop < PONDS_A_VISIT; stop++) {
      const [site, startedAt] = [at(ponds, turn++ % ponds.length), addMinutes(morning, stop * 55)];
      // Its place in the batch stands for its id until the batch is stored.
      const add = (kind: OperationKind, summary: string) =>
        operations.push({
          kind,
          summary,
          startedAt,
          day: date,
          siteId: site.id,
          userId: actor.id,
          searchKey: searchKey(`${site.name} ${OPERATION_LABELS[kind]} ${summary}`),
          createdAt: startedAt,
          createdBy: actor.id,
        }) - 1;
      const some = () => Math.round(random.between(0, 4 + 40 * summer));
      const isBreeding = random.chance(0.15 + 0.6 * summer);
      const stages = { instar1: some(), instar2: some() + 9, instar3: some(), instar4: some() };
      const found = {
        condition: 'stagnant' as const,
        dips: 10,
        positiveDips: isBreeding ? Math.ceil(random.between(1, 9)) : 0,
        containers: null,
        positiveContainers: null,
        counts: isBreeding ? [{ ...stages, pupae: 0, speciesId: random.pick(species) }] : [],
      };
      const perDip = larvaePerDip(found) ?? 0;
      if (!levels.has(perDip)) levels.set(perDip, await breedingLevelAt(trx, perDip));
      const level = levels.get(perDip);
      const operationId = add('larvalInspection', describeInspection(found, level?.name));
      const { counts: own, ...columns } = found;
      counts.push(...own.map((row) => ({ ...row, operationId })));
      inspections.push({
        ...columns,
        operationId,
        perDip,
        breedingLevelId: level?.id ?? null,
        actionTaken: isBreeding ? 'treatmentNeeded' : 'none',
        sampleCode: '',
      });
      if (stop > 0) continue;
      const inches = round(random.between(0, 0.6 + 4 * summer), 2);
      const summary = `${formatNumber(inches, 2)} in of rain`;
      readings.push({ operationId: add('rainCollection', summary), inches, overflowed: false });
    }
  }

  await insertMany(trx, 'operations', operations);
  const latest = trx.selectFrom('operations').select('id').orderBy('id', 'desc');
  const stored = (await latest.limit(operations.length).execute()).toReversed();
  const linked = <Row extends { operationId: number }>(rows: Row[]) =>
    rows.map((row) => ({ ...row, operationId: at(stored, row.operationId).id }));
  await insertMany(trx, 'larvalInspections', linked(inspections));
  await insertMany(trx, 'larvalCounts', linked(counts));
  await insertMany(trx, 'rainCollections', linked(readings));
}
