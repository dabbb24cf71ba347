import { at, groupBy, sum, unique } from '../../../domain/arrays';
import { FLAG_CAUSES, isExpired, lotName } from '../../../domain/rules/stock';
import { formatQuantity, fromMillionths } from '../../../domain/stock/quantity';
import { capitalised, nameSome } from '../../../domain/text';
import { addDays, localDate } from '../../../domain/time';
import { formatDay } from '../../../domain/time-text';
import type { AlertSource } from '../alerts/source';
import { LEVEL_STATUS, selectBalances, selectLevels, toLevel } from './balances';

export const flaggedPlaces: AlertSource = async (db) => {
  const flags = await db
    .selectFrom('stockFlags')
    .innerJoin('stockPlaces', 'stockPlaces.id', 'placeId')
    .innerJoin('stockMovements', 'stockMovements.id', 'movementId')
    .innerJoin('inventoryItems', 'inventoryItems.id', 'itemId')
    .select(['placeId', 'stockPlaces.name as place', 'inventoryItems.name as item', 'cause'])
    .orderBy('movementId')
    .execute();
  return [...groupBy(flags, ({ placeId }) => placeId)].map(([id, own]) => ({
    kind: 'needsCount',
    id,
    title: `${at(own, 0).place} needs a count`,
    detail: `${capitalised(nameSome(unique(own.map(({ cause }) => FLAG_CAUSES[cause]))))}: ${nameSome(unique(own.map(({ item }) => item)))}.`,
    isUrgent: true,
  }));
};

export const lowStock: AlertSource = async (db, now, { TIME_ZONE }) => {
  const levels = await selectLevels(db, localDate(now, TIME_ZONE))
    .where('inventoryItems.active', '=', true)
    .where('reorderQuantity', '>', 0)
    .where(LEVEL_STATUS, '<>', 'enough')
    .orderBy('inventoryItems.sortKey')
    .execute();
  return levels.map(toLevel).map(({ id, item, status, usable, reorderQuantity, unit }) => ({
    kind: 'lowStock',
    id,
    title: `${status === 'out' ? 'Out of stock' : 'Low stock'}: ${item}`,
    detail: `${formatQuantity(usable, unit)} fit to use. Reorder below ${formatQuantity(reorderQuantity ?? 0, unit)}.`,
    isUrgent: status === 'out',
  }));
};

export const expiringLots: AlertSource = async (db, now, settings) => {
  const today = localDate(now, settings.TIME_ZONE);
  const held = await selectBalances(db)
    .where('quantity', '>', 0)
    .where('expiresOn', '<=', addDays(today, settings.EXPIRY_WARNING_DAYS))
    .orderBy('expiresOn')
    .orderBy('stockBalances.id')
    .$narrowType<{ expiresOn: string }>()
    .execute();
  return [...groupBy(held, ({ lotId }) => lotId).values()].map((places) => {
    const lot = at(places, 0);
    const left = fromMillionths(sum(places.map(({ quantity }) => quantity)));
    const isUrgent = isExpired(lot, today);
    return {
      kind: 'expiry',
      id: lot.itemId,
      title: `${lot.item}, ${lotName(lot.lot)}, ${isUrgent ? 'has expired' : 'expires soon'}`,
      detail: `${formatQuantity(left, lot.unit)} at ${nameSome(places.map(({ place }) => place))}, dated ${formatDay(lot.expiresOn, settings)}.`,
      isUrgent,
    };
  });
};
