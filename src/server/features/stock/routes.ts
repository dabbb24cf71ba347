import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import { balanceList, levelList, stockApi } from '../../../contract/stock';
import { ledgerApi, movementList, stockCard } from '../../../contract/stock-ledger';
import { fromMillionths } from '../../../domain/stock/quantity';
import { localDate } from '../../../domain/time';
import { compares, isOnDates, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { districtDay } from '../settings/queries';
import {
  LEVEL_STATUS,
  readItemStock,
  selectBalances,
  selectLevels,
  toBalance,
  toLevel,
} from './balances';
import { correctLot } from './lots';
import { moveStock, receiveStock, reverseMovement } from './operations';
import { readPlaces } from './places';
import { readMovement, selectCard, selectMovements, toMovement, touches } from './queries';

const LEDGER = {
  table: 'stockMovements',
  isSmall: true,
  sortBy: { item: 'inventoryItems.sortKey' },
} as const;

const isOfKindAndDate = (
  { kinds, movedFrom, movedTo }: { kinds?: string[]; movedFrom?: string; movedTo?: string },
  timeZone: string,
) =>
  sql<boolean>`${isOneOf('kind', kinds)} and ${isOnDates('movedAt', [movedFrom, movedTo], timeZone)}`;

export const stockEndpoints = [
  ...listEndpoints(levelList, {
    table: 'inventoryItems',
    isSmall: true,
    select: ({ db, now }, filters, { TIME_ZONE }) =>
      selectLevels(db, localDate(now, TIME_ZONE))
        .where(isOneOf(LEVEL_STATUS, filters.statuses))
        .where(isOneOf('itemClassId', filters.itemClassIds))
        .where(compares('inventoryItems.active', '=', filters.active)),
    sortBy: { item: 'inventoryItems.sortKey' },
    toRow: toLevel,
  }),
  ...listEndpoints(balanceList, {
    table: 'stockBalances',
    searchIn: 'inventoryItems',
    isSmall: true,
    select: ({ db }, filters) =>
      selectBalances(db)
        .where(isOneOf('placeId', filters.placeIds))
        .where(isOneOf('stockLots.itemId', filters.itemIds))
        .where(compares('expiresOn', '<=', filters.expiresBy)),
    sortBy: { item: 'inventoryItems.sortKey', place: 'stockPlaces.sortKey' },
    toRow: toBalance,
  }),
  ...listEndpoints(movementList, {
    ...LEDGER,
    select: ({ db }, filters, { TIME_ZONE }) =>
      selectMovements(db)
        .where(isOfKindAndDate(filters, TIME_ZONE))
        .where(isOneOf('stockMovements.itemId', filters.itemIds))
        .where(isOneOf('lotId', filters.lotIds))
        .where(touches(filters.placeIds)),
    toRow: toMovement,
  }),
  ...listEndpoints(stockCard, {
    ...LEDGER,
    select: ({ db }, filters, { TIME_ZONE }) =>
      selectCard(db, filters).where(isOfKindAndDate(filters, TIME_ZONE)),
    toRow: (stored) => ({
      ...toMovement(stored),
      change: fromMillionths(stored.change),
      balance: fromMillionths(stored.balance),
    }),
  }),
  handle(stockApi.places, ({ db, actor }) => readPlaces(db, actor.id)),
  handle(stockApi.item, async ({ db, params, now }) =>
    readItemStock(db, params.id, await districtDay(db, now)),
  ),
  handle(stockApi.correctLot, async ({ write, params, body }) => {
    await write((w) => correctLot(w, params.id, body));
    return DONE;
  }),
  handle(ledgerApi.get, ({ db, params }) => readMovement(db, params.id)),
  handle(ledgerApi.receive, ({ write, body }) => write((w) => receiveStock(w, body))),
  handle(ledgerApi.move, ({ write, body }) => write((w) => moveStock(w, body))),
  handle(ledgerApi.reverse, ({ write, params, body }) =>
    write((w) => reverseMovement(w, params.id, body.reason)),
  ),
];
