import type { z } from 'zod';
import type { Operation, OperationInput } from '../contract/operations';
import { at } from '../domain/arrays';
import { addMinutes } from '../domain/time';
import { round } from '../domain/units';
import {
  impoundment,
  landingRate,
  rainCollection,
  samplePickup,
  trapSiteCondition,
} from '../server/features/field-records/readings';
import { siteVisit } from '../server/features/field-records/site-visits';
import { larvalInspection } from '../server/features/larval-inspections/operations';
import type { KindOfOperation } from '../server/features/operations/kind';
import { openOperation } from '../server/features/operations/operations';
import { treatment } from '../server/features/treatments/operations';
import type { Stage } from './stage';
import { type DatedWork, GRANULES, type Keeper } from './storekeeper';
import { shiftOf } from './working-days';

/** The days of the technician's latest rounds, which take each watched pond once. */
const ROUNDS = [17, 16, 15, 6, 5, 2];
const PONDS_A_ROUND = 4;
/** The last reading is of a downpour. */
const RAIN: Partial<Record<number, number>> = { 16: 0.35, 5: 0.1, 2: 2.4 };

/** The ponds and pumps that the technician looks after, which are the only sites with an area. */
export const watchedPonds = ({ as }: Stage) =>
  as('technician', 0)
    .trx.selectFrom('sites')
    .innerJoin('siteSubTypes', 'siteSubTypes.id', 'siteSubTypeId')
    .select(['sites.id', 'sites.name', 'acres', 'billable', 'isImpoundment'])
    .where('kind', '=', 'point')
    .where('acres', 'is not', null)
    .orderBy('sites.id')
    .$narrowType<{ acres: number }>()
    .execute();

type Pond = Awaited<ReturnType<typeof watchedPonds>>[number];

async function workRound(stage: Stage, keeper: Keeper, daysAgo: number, ponds: Pond[]) {
  const { as, time, idOf, random } = stage;
  const activityId = await shiftOf(stage, 'technician', daysAgo, 'Inspection');
  const some = (least: number, most: number) => Math.round(random.between(least, most));
  const speciesId = await idOf('species', 'Culex nigripalpus');
  let startedAt = time(daysAgo, '07:30');
  for (const [index, { id: siteId, acres, billable, isImpoundment }] of ponds.entries()) {
    const record = <Input extends OperationInput, Row extends Operation>(
      kind: KindOfOperation<Input, Row>,
      fields: z.input<z.ZodObject>,
    ) => {
      startedAt = addMinutes(startedAt, some(8, 25));
      const input = kind.input.parse({ activityId, siteId, startedAt, ...fields });
      return openOperation({ ...as('technician', daysAgo), now: startedAt }, kind, input);
    };
    const billed = (minutes: number) => ({ billableMinutes: billable ? minutes : null });
    if (index === PONDS_A_ROUND - 1) {
      await record(siteVisit, {
        siteVisitTypeId: await idOf('siteVisitTypes', 'Dry'),
        ...billed(10),
      });
      continue;
    }
    const isBreeding = index < 2;
    const { summary } = await record(larvalInspection, {
      condition: 'stagnant',
      dips: 10,
      positiveDips: isBreeding ? some(4, 9) : 0,
      counts: isBreeding
        ? [{ speciesId, instar2: some(5, 40), instar3: some(10, 70), instar4: some(0, 30) }]
        : [],
      actionTaken: isBreeding ? 'treated' : 'none',
      sampleCode: index === 0 && daysAgo < 7 ? `L-${2400 - daysAgo}` : '',
      ...billed(20),
    });
    if (isBreeding) {
      const quantity = round(8 * acres, 1);
      await keeper.provide(daysAgo, GRANULES, 'Truck 2', quantity + 40, { load: 40, order: 200 });
      const [materialId, unitId] = [
        await idOf('materials', 'Marshlark G'),
        await idOf('units', 'Pound'),
      ];
      await record(treatment, {
        acres,
        method: 'backpack',
        stockPlaceId: keeper.placeId('Truck 2'),
        equipmentId: await idOf('equipment', 'Backpack blower'),
        target: 'Culex larvae',
        justification: summary,
        windMph: some(2, 9),
        fahrenheit: some(70, 86),
        products: [{ materialId, unitId, quantity }],
        ...billed(35),
      });
    }
    if (isImpoundment)
      await record(impoundment, {
        pumpAction: 'checked',
        waterLevelFeet: round(random.between(1.2, 2), 1),
        salinityPpt: some(1, 6),
      });
    if (index === 0) await record(landingRate, { minutes: 1, landings: some(2, 30), speciesId });
    if (index === 1 && RAIN[daysAgo]) await record(rainCollection, { inches: RAIN[daysAgo] });
    if (index === 2 && daysAgo === 6) await record(trapSiteCondition, { cover: 'partial' });
    if (index === 2 && daysAgo === 5)
      await record(samplePickup, {
        sampleTypeId: await idOf('sampleTypes', 'Larval sample'),
        sampleCode: 'R-118',
        receivedFrom: 'The ranch foreman',
      });
  }
}

/** The technician's past weeks, recorded as they would be in the field. */
export async function fieldDays(stage: Stage, keeper: Keeper): Promise<DatedWork[]> {
  const ponds = await watchedPonds(stage);
  return ROUNDS.map((daysAgo, index) => {
    const own = Array.from({ length: PONDS_A_ROUND }, (_, n) =>
      at(ponds, index * PONDS_A_ROUND + n),
    );
    return [daysAgo, () => workRound(stage, keeper, daysAgo, own)];
  });
}
