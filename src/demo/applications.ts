import { sql } from 'kysely';
import { treatmentsApi } from '../contract/treatments';
import { addMinutes, daysBetween, localDate } from '../domain/time';
import { round, toAcres } from '../domain/units';
import { openOperation } from '../server/features/operations/operations';
import { treatment } from '../server/features/treatments/operations';
import { BRIQUETS, type DatedWork, GRANULES, type Keeper, ULV } from './storekeeper';
import { CLOCK, type Stage } from './stage';
import { shiftOf } from './working-days';

const SEASON_DAYS = 6 * 365;

/** Each plan that was flown or driven is a treatment, from the hangar or the truck. */
export async function missionTreatments(stage: Stage, keeper: Keeper): Promise<DatedWork[]> {
  const { as, day, idOf, random } = stage;
  const plans = await as('planner', 0)
    .trx.selectFrom('plans')
    .innerJoin('planBlocks', 'planBlocks.planId', 'plans.id')
    .innerJoin('sites', 'sites.id', 'blockId')
    .select(['plans.id', 'plans.kind', 'method', 'equipmentId', 'materialId', 'rate'])
    .select(['scheduledAt', sql<number>`sum(area_square_metres)`.as('squareMetres')])
    .where('treated', '=', true)
    .groupBy('plans.id')
    .orderBy('plans.id')
    .$narrowType<{ materialId: number; rate: number; scheduledAt: string }>()
    .execute();
  const [pound, fluidOunce] = [await idOf('units', 'Pound'), await idOf('units', 'Fluid ounce')];
  const lastNight = plans.findLast(({ kind }) => kind === 'adulticide');
  return plans.map((plan) => {
    const daysAgo = daysBetween(localDate(plan.scheduledAt, CLOCK.TIME_ZONE), day(0));
    const acres = round(toAcres(plan.squareMetres), 1);
    const quantity = 4 * Math.ceil((plan.rate * acres) / 4);
    const isTruck = plan.kind === 'adulticide';
    // The latest night was driven in a spare truck whose loading nobody entered.
    const place = isTruck ? (plan === lastNight ? 'Truck 3' : 'Truck 2') : 'Hangar cage';
    async function treat() {
      if (!isTruck)
        await keeper.provide(daysAgo, GRANULES, place, quantity, { load: 40, order: 200 });
      else if (plan !== lastNight)
        await keeper.provide(daysAgo, ULV, place, quantity / 128, { load: 5, order: 1 });
      const input = treatmentsApi.input.parse({
        ...(isTruck
          ? {
              activityId: await shiftOf(stage, 'technician', daysAgo, 'Adulticiding', 'night'),
              target: 'Adult Culex',
              justification: `${Math.round(random.between(40, 260))} females a trap-night nearby.`,
            }
          : {
              activityId: await shiftOf(stage, 'planner', daysAgo, 'Larviciding'),
              target: 'Floodwater larvae',
              applicator: 'Prairie Air Service',
              licenceNumber: 'AE-DEMO-2207',
            }),
        planId: plan.id,
        method: plan.method,
        equipmentId: plan.equipmentId,
        startedAt: plan.scheduledAt,
        endedAt: addMinutes(plan.scheduledAt, 110),
        stockPlaceId: keeper.placeId(place),
        acres,
        windMph: Math.round(random.between(2, 8)),
        windFrom: random.pick(['E', 'SE', 'SW']),
        fahrenheit: Math.round(random.between(68, 84)),
        products: [{ materialId: plan.materialId, quantity, unitId: isTruck ? fluidOunce : pound }],
      });
      await openOperation(
        as(isTruck ? 'technician' : 'planner', daysAgo, '23:00'),
        treatment,
        input,
      );
    }
    return [daysAgo, treat];
  });
}

/** Every quarter, a briquet goes in each catch basin of one neighbourhood. */
export async function catchBasinRounds(stage: Stage, keeper: Keeper): Promise<DatedWork[]> {
  const { as, time, idOf, random } = stage;
  const blocks = await as('planner', 0)
    .trx.selectFrom('sites')
    .select(['id', 'areaSquareMetres'])
    .where('siteTypeId', '=', await idOf('siteTypes', 'Residential'))
    .where('active', '=', true)
    .orderBy('id')
    .execute();
  const product = {
    materialId: await idOf('materials', 'Stillwater 30 briquet'),
    unitId: await idOf('units', 'Each'),
  };
  const rounds: DatedWork[] = [];
  for (let daysAgo = SEASON_DAYS; daysAgo > 25; daysAgo -= 90) {
    const [block, quantity] = [random.pick(blocks), Math.round(260 * random.between(0.7, 1.3))];
    async function treat(ago: number) {
      await keeper.provide(ago, BRIQUETS, 'Locker A', quantity, { load: 100, order: 3 });
      const input = treatmentsApi.input.parse({
        activityId: await shiftOf(stage, 'technician', ago, 'Larviciding'),
        siteId: block.id,
        startedAt: time(ago, '08:00'),
        endedAt: time(ago, '14:00'),
        method: 'hand',
        stockPlaceId: keeper.placeId('Locker A'),
        acres: round(toAcres(block.areaSquareMetres), 1),
        target: 'Culex larvae',
        comments: 'Catch basin round.',
        products: [{ ...product, quantity }],
      });
      await openOperation(as('technician', ago, '14:00'), treatment, input);
    }
    rounds.push([daysAgo, () => treat(daysAgo)]);
  }
  return rounds;
}
