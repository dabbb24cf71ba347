import { ledgerApi } from '../contract/stock-ledger';
import { at, sum } from '../domain/arrays';
import { lacksReason } from '../domain/rules/reconciliations';
import { isExpired, type MoveKind } from '../domain/rules/stock';
import { round } from '../domain/units';
import {
  decideCounts,
  saveCount,
  startCount,
  submitCount,
} from '../server/features/reconciliations/operations';
import { readItemStock } from '../server/features/stock/balances';
import { moveStock, receiveStock } from '../server/features/stock/operations';
import { readPlaces } from '../server/features/stock/places';
import type { Stage } from './stage';

export const YARD = 'District yard';
export const GRANULES = 'Marshlark G, 40 lb bag';
export const BRIQUETS = 'Stillwater 30 briquet, case of 400';
export const ULV = 'Duskguard ULV, 30 gal drum';

export type Keeper = Awaited<ReturnType<typeof hireStorekeeper>>;
export type DatedWork = [daysAgo: number, work: () => Promise<unknown>];

const SHELF_LIFE_DAYS = 730;
const YEARLY_PRICE_RISE = 0.035;

/** Keeps the demo's books as a storekeeper would: ordering when the yard runs short. */
export async function hireStorekeeper({ as, day, idOf, random }: Stage) {
  const { trx } = as('supervisor', 0);
  const places = await readPlaces(trx, 0);
  const placeId = (name: string) =>
    at(
      places.filter((place) => place.name === name),
      0,
    ).id;
  const stockOf = async (item: string) =>
    readItemStock(trx, await idOf('inventoryItems', item), day(0));
  let [invoice, batch] = [20_400, 100];

  async function usable(daysAgo: number, item: string, place: string) {
    const { balances } = await stockOf(item);
    const here = balances.filter((lot) => lot.place === place && !isExpired(lot, day(daysAgo)));
    return round(sum(here.map(({ quantity }) => quantity)), 6);
  }

  async function receive(
    daysAgo: number,
    item: string,
    packages: number,
    expiresInDays = SHELF_LIFE_DAYS,
  ) {
    const { id, needsLot, packageCostCents } = await stockOf(item);
    const price = (packageCostCents ?? 0) * (1 - YEARLY_PRICE_RISE) ** Math.floor(daysAgo / 365);
    invoice += Math.ceil(random.between(20, 90));
    const lot = `${item.slice(0, 2).toUpperCase()}${day(daysAgo).slice(2, 4)}-${++batch}`;
    const receipt = ledgerApi.receive.body.parse({
      itemId: id,
      toPlaceId: placeId(YARD),
      quantity: packages,
      inPackages: true,
      costCents: packages * Math.round(price),
      reference: `Gulf Vector Supply, invoice ${invoice}`,
      ...(needsLot && { lot, expiresOn: day(daysAgo - expiresInDays) }),
    });
    return receiveStock(as('supervisor', daysAgo, '05:30'), receipt);
  }

  async function move(
    daysAgo: number,
    kind: MoveKind,
    item: string,
    quantity: number,
    from: string,
    more: { to?: string; reason?: string; lotId?: number },
  ) {
    const input = ledgerApi.move.body.parse({
      ...more,
      kind,
      quantity,
      itemId: await idOf('inventoryItems', item),
      fromPlaceId: placeId(from),
      toPlaceId: more.to && placeId(more.to),
    });
    return moveStock(as('technician', daysAgo, kind === 'transfer' ? '06:00' : '15:00'), input);
  }

  /** Sees to it that a place has this much, by whole loads from the yard and whole orders to it. */
  async function provide(
    daysAgo: number,
    item: string,
    place: string,
    wanted: number,
    { load, order }: { load: number; order: number },
  ) {
    const short = wanted - (await usable(daysAgo, item, place));
    if (short <= 0) return;
    const quantity = Math.ceil(short / load) * load;
    const lacking = place === YARD ? short : quantity - (await usable(daysAgo, item, YARD));
    const size = (await stockOf(item)).packageQuantity ?? 1;
    if (lacking > 0) await receive(daysAgo, item, Math.ceil(lacking / size / order) * order);
    if (place !== YARD) await move(daysAgo, 'transfer', item, quantity, YARD, { to: place });
  }

  /** Counts a place, finding `missing` less on its first line, and takes the count as far as told. */
  async function count(
    daysAgo: number,
    place: string,
    missing: number,
    reason: string,
    upTo: 'counting' | 'pending' | 'approved' | 'rejected',
  ) {
    const counter = as('technician', daysAgo, '16:00');
    const { id, lines: books } = await startCount(counter, placeId(place));
    if (upTo === 'counting') return;
    const lines = books
      .map((line, index) => ({
        ...line,
        counted: Math.max(0, round(line.book - (index ? 0 : missing), 2)),
      }))
      .map((line) => ({ ...line, reason: lacksReason(line) ? reason : '' }));
    const saved = await saveCount(counter, id, { version: 1, lines });
    const sent = await submitCount(counter, id, saved.version);
    if (upTo === 'pending') return;
    await decideCounts(as('supervisor', daysAgo, '16:45'), {
      items: [sent],
      decision: upTo,
      reason: upTo === 'rejected' ? 'Please count the top shelf too.' : '',
    });
  }

  return { placeId, stockOf, usable, receive, move, provide, count };
}
