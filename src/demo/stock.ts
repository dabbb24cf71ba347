import { sql } from 'kysely';
import { at } from '../domain/arrays';
import { isExpired } from '../domain/rules/stock';
import { localDate } from '../domain/time';
import { round, toAcres } from '../domain/units';
import { reverseMovement } from '../server/features/stock/operations';
import { drawForTreatment } from '../server/features/stock/treatment-use';
import { CLOCK, type Stage } from './stage';
import { hireStorekeeper, YARD } from './storekeeper';

const GRANULES = 'Marshlark G, 40 lb bag';
const BRIQUETS = 'Stillwater 30 briquet, case of 400';
const ULV = 'Duskguard ULV, 30 gal drum';
const [GLOVES, LURES] = ['Nitrile gloves, pair', 'Trap lure sachet'];
const SEASON_DAYS = 6 * 365;

type Keeper = Awaited<ReturnType<typeof hireStorekeeper>>;
type Event = [daysAgo: number, work: () => Promise<unknown>];

/** Each plan that was flown or driven draws its product, from the hangar or the truck. */
async function missions({ as, day, idOf }: Stage, keeper: Keeper): Promise<Event[]> {
  const plans = await as('planner', 0)
    .trx.selectFrom('plans')
    .innerJoin('planBlocks', 'planBlocks.planId', 'plans.id')
    .innerJoin('sites', 'sites.id', 'blockId')
    .select(['plans.id', 'plans.name', 'plans.kind', 'materialId', 'rate', 'scheduledAt'])
    .select(sql<number>`sum(area_square_metres)`.as('squareMetres'))
    .where('treated', '=', true)
    .groupBy('plans.id')
    .orderBy('plans.id')
    .$narrowType<{ materialId: number; rate: number; scheduledAt: string }>()
    .execute();
  const [pound, fluidOunce] = [await idOf('units', 'Pound'), await idOf('units', 'Fluid ounce')];
  const lastNight = plans.findLast(({ kind }) => kind === 'adulticide');
  return plans.map((plan) => {
    const date = localDate(plan.scheduledAt, CLOCK.TIME_ZONE);
    const daysAgo = (Date.parse(day(0)) - Date.parse(date)) / 86_400_000;
    const quantity = 4 * Math.ceil((plan.rate * toAcres(plan.squareMetres)) / 4);
    const isTruck = plan.kind === 'adulticide';
    // The latest night was driven in a spare truck whose loading nobody entered.
    const place = isTruck ? (plan === lastNight ? 'Truck 3' : 'Truck 2') : 'Hangar cage';
    async function treat() {
      if (!isTruck)
        await keeper.provide(daysAgo, GRANULES, place, quantity, { load: 40, order: 200 });
      else if (plan !== lastNight)
        await keeper.provide(daysAgo, ULV, place, quantity / 128, { load: 5, order: 1 });
      await drawForTreatment(as('technician', daysAgo, '23:00'), {
        source: { entity: 'plan', id: plan.id },
        reference: plan.name,
        placeId: keeper.placeId(place),
        usedAt: plan.scheduledAt,
        materialId: plan.materialId,
        quantity,
        unitId: isTruck ? fluidOunce : pound,
      });
    }
    return [daysAgo, treat];
  });
}

/** Catch basins and supplies every few months, and a count of the yard each year. */
function routine({ random, day }: Stage, keeper: Keeper): Event[] {
  const events: Event[] = [];
  const uses = [
    [BRIQUETS, 'Locker A', 100, 3, 260, 'Catch basin round'],
    [GLOVES, YARD, 1, 3, 130, 'Issued to the field crew'],
    [LURES, YARD, 1, 4, 40, 'Issued to the trap crew'],
  ] as const;
  for (let daysAgo = SEASON_DAYS; daysAgo > 25; daysAgo -= 30) {
    const [item, place, load, order, usual, reason] = at(uses, ((daysAgo / 30) % 3) | 0);
    const quantity = Math.round(usual * random.between(0.7, 1.3));
    events.push([
      daysAgo,
      async () => {
        await keeper.provide(daysAgo, item, place, quantity, { load, order });
        await keeper.move(daysAgo, 'use', item, quantity, place, { reason });
      },
    ]);
  }
  async function takeStock(daysAgo: number) {
    for (const item of [GRANULES, BRIQUETS, ULV])
      for (const lot of (await keeper.stockOf(item)).balances)
        if (lot.quantity > 0 && isExpired(lot, day(daysAgo)))
          await keeper.move(daysAgo, 'disposal', item, lot.quantity, lot.place, {
            lotId: lot.lotId,
            reason: 'Past its date. Collected as hazardous waste.',
          });
    const missing = round(random.between(0, 0.5), 1);
    await keeper.count(daysAgo, YARD, missing, 'Left in emptied drums.', 'approved');
  }
  for (let daysAgo = SEASON_DAYS - 305; daysAgo > 25; daysAgo -= 365)
    events.push([daysAgo, () => takeStock(daysAgo)]);
  return events;
}

/** The last weeks, so that every kind of entry, alert and count has an example. */
function lately({ as }: Stage, keeper: Keeper): Event[] {
  const { receive, move, count, usable } = keeper;
  async function mistype() {
    for (const { id } of await move(18, 'transfer', ULV, 15, YARD, { to: 'Truck 1' }))
      await reverseMovement(as('supervisor', 18), id, 'It was 10 gallons, not 15.');
    await move(18, 'transfer', ULV, 10, YARD, { to: 'Truck 1' });
  }
  async function runLow() {
    const spare = (await usable(6, GLOVES, YARD)) - 60;
    if (spare > 0)
      await move(6, 'use', GLOVES, spare, YARD, { reason: 'Issued to seasonal staff' });
  }
  return [
    [24, () => receive(24, BRIQUETS, 2, 64)],
    [22, () => receive(22, ULV, 2)],
    [21, () => receive(21, GRANULES, 100)],
    [20, () => move(20, 'supplierReturn', GRANULES, 80, YARD, { reason: 'Two bags arrived wet.' })],
    [18, mistype],
    [15, () => move(15, 'spill', ULV, 0.25, 'Truck 1', { reason: 'A hose clamp came loose.' })],
    [8, () => move(8, 'return', ULV, 2, 'Truck 1', { to: YARD })],
    [6, runLow],
    [5, () => move(5, 'transfer', BRIQUETS, 100, YARD, { to: 'Locker A' })],
    [3, () => count(3, 'Locker A', 40, 'Could not find the rest.', 'rejected')],
    [1, () => count(1, 'Truck 1', 0.75, 'Flushed from the lines after the repair.', 'pending')],
    [1, () => count(1, YARD, 0, '', 'counting')],
  ];
}

export async function addStock(stage: Stage): Promise<void> {
  const keeper = await hireStorekeeper(stage);
  const events = [
    ...(await missions(stage, keeper)),
    ...routine(stage, keeper),
    ...lately(stage, keeper),
  ];
  for (const [, work] of events.sort(([a], [b]) => b - a)) await work();
}
