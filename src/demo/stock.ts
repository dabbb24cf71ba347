import { at } from '../domain/arrays';
import { isExpired } from '../domain/rules/stock';
import { round } from '../domain/units';
import { reverseMovement } from '../server/features/stock/operations';
import { catchBasinRounds, missionTreatments } from './applications';
import { fieldDays } from './field-days';
import type { Stage } from './stage';
import {
  BRIQUETS,
  type DatedWork,
  GRANULES,
  hireStorekeeper,
  type Keeper,
  ULV,
  YARD,
} from './storekeeper';

const [GLOVES, LURES] = ['Nitrile gloves, pair', 'Trap lure sachet'];
const SEASON_DAYS = 6 * 365;

/** Supplies every few months, and a count of the yard each year. */
function routine({ random, day }: Stage, keeper: Keeper): DatedWork[] {
  const events: DatedWork[] = [];
  const uses = [
    [GLOVES, YARD, 1, 3, 130, 'Issued to the field crew'],
    [LURES, YARD, 1, 4, 40, 'Issued to the trap crew'],
  ] as const;
  for (let daysAgo = SEASON_DAYS; daysAgo > 25; daysAgo -= 45) {
    const [item, place, load, order, usual, reason] = at(uses, ((daysAgo / 45) % 2) | 0);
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
function lately({ as }: Stage, keeper: Keeper): DatedWork[] {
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

/** The ledger is written in order of date, so the treatments that draw on it are recorded here. */
export async function addStock(stage: Stage): Promise<void> {
  const keeper = await hireStorekeeper(stage);
  const events = [
    ...(await missionTreatments(stage, keeper)),
    ...(await catchBasinRounds(stage, keeper)),
    ...routine(stage, keeper),
    ...lately(stage, keeper),
    ...(await fieldDays(stage, keeper)),
  ];
  for (const [, work] of events.sort(([a], [b]) => b - a)) await work();
}
