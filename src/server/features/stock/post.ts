import { type Insertable, sql } from 'kysely';
import { MOST_QUANTITY } from '../../../contract/core/amounts';
import { describeMovement, type Movement } from '../../../contract/stock-ledger';
import { sum } from '../../../domain/arrays';
import { lotName } from '../../../domain/rules/stock';
import { formatQuantity, fromMillionths, toMillionths } from '../../../domain/stock/quantity';
import { searchKey } from '../../../domain/text';
import { compares } from '../../db/conditions';
import { lockSection } from '../../db/dialect';
import type { Db, Tables } from '../../db/tables';
import { audit, pickFields } from '../../records/audit';
import { invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { selectLots } from './balances';
import { readMovement } from './queries';

/**
 * One transaction at a time reads balances in order to change them. With a single lock, a
 * treatment that draws several items cannot deadlock another, and ids follow commit order.
 */
export const holdLedger = (trx: Db) => lockSection(trx, 'stock');

type Columns = Insertable<Tables['stockMovements']>;
type Posting = Pick<Columns, 'kind' | 'lotId' | 'quantity' | 'movedAt'> &
  Partial<Columns> & { mayOverdraw?: boolean };

/** The most that can leave a place. A debt on one lot of the item is set against the others. */
async function available(trx: Db, placeId: number, itemId: number, lotId: number) {
  const lots = await trx
    .selectFrom('stockBalances')
    .innerJoin('stockLots', 'stockLots.id', 'lotId')
    .select(['lotId', 'quantity'])
    .where('placeId', '=', placeId)
    .where('itemId', '=', itemId)
    .execute();
  const own = lots.find((lot) => lot.lotId === lotId)?.quantity ?? 0;
  return Math.min(own, sum(lots.map(({ quantity }) => quantity)));
}

/** How much lower than today a place's balance of a lot has been at any time since a moment. */
async function deepestDip(trx: Db, placeId: number, lotId: number, since: string) {
  const later = await trx
    .selectFrom('stockMovements')
    .select(
      sql<number>`sum(case when to_place_id = ${placeId} then quantity else -quantity end)`.as(
        'change',
      ),
    )
    .where('lotId', '=', lotId)
    .where('movedAt', '>', since)
    .where((eb) => eb.or([eb('fromPlaceId', '=', placeId), eb('toPlaceId', '=', placeId)]))
    .groupBy('movedAt')
    .orderBy('movedAt', 'desc')
    .execute();
  let [dip, deepest] = [0, 0];
  for (const { change } of later) deepest = Math.max(deepest, (dip += change));
  return deepest;
}

async function addToBalance(trx: Db, placeId: number, lotId: number, change: number) {
  const { quantity } = await trx
    .insertInto('stockBalances')
    .values({ placeId, lotId, quantity: change })
    .onConflict((conflict) =>
      conflict
        .columns(['placeId', 'lotId'])
        .doUpdateSet({ quantity: sql`stock_balances.quantity + ${change}` }),
    )
    .returning('quantity')
    .executeTakeFirstOrThrow();
  if (Math.abs(quantity) > toMillionths(MOST_QUANTITY))
    throw invalidField('quantity', 'That is more than the books can hold. Please check the unit');
}

async function addToLot(trx: Db, movement: Movement, quantity: number): Promise<void> {
  const { kind, lotId, fromPlaceId, toPlaceId, valueCents } = movement;
  const sign = Number(toPlaceId !== null) - Number(fromPlaceId !== null);
  if (sign === 0) return;
  const bought = kind === 'receipt' ? sign : 0;
  const { heldCents } = await trx
    .updateTable('stockLots')
    .set((eb) => ({
      heldQuantity: eb('heldQuantity', '+', sign * quantity),
      heldCents: eb('heldCents', '+', sign * valueCents),
      receivedQuantity: eb('receivedQuantity', '+', bought * quantity),
      receivedCents: eb('receivedCents', '+', bought * valueCents),
    }))
    .where('id', '=', lotId)
    .returning('heldCents')
    .executeTakeFirstOrThrow();
  if (bought < 0 && heldCents < 0)
    throw new Refusal(
      'blocked',
      'Some of this lot has been used at the cost of this receipt. Reverse those entries first, and enter them again afterwards.',
    );
}

/** A count has already made up for whatever happened before it, so a late entry counts twice. */
export async function isBeforeCount(
  trx: Db,
  placeId: number,
  { movedAt, reversesId }: Pick<Movement, 'movedAt' | 'reversesId'>,
) {
  const later = await trx
    .selectFrom('reconciliations')
    .select('id')
    .where('placeId', '=', placeId)
    .where('status', '=', 'approved')
    .where('countedAt', '>', movedAt)
    .where(compares('lastMovementId', '>=', reversesId ?? undefined))
    .executeTakeFirst();
  return later !== undefined;
}

async function flagPlaces(trx: Db, movement: Movement): Promise<void> {
  for (const placeId of [movement.fromPlaceId, movement.toPlaceId]) {
    if (placeId === null) continue;
    const isOverdrawn = movement.overdrew && placeId === movement.fromPlaceId;
    if (!isOverdrawn && !(await isBeforeCount(trx, placeId, movement))) continue;
    await trx
      .insertInto('stockFlags')
      .values({
        movementId: movement.id,
        placeId,
        cause: isOverdrawn ? 'overdrawn' : 'beforeCount',
      })
      .execute();
  }
}

/** The only way into the ledger, and the only writer of balances. Call `holdLedger` first. */
export async function post(write: Write, { mayOverdraw, ...posting }: Posting): Promise<Movement> {
  const { trx, actor, now } = write;
  const { lotId, quantity, fromPlaceId, toPlaceId, reason = '', reference = '' } = posting;
  const lot = await selectLots(trx).where('stockLots.id', '=', lotId).executeTakeFirstOrThrow();
  // A backdated entry cannot take what had not arrived. A reversal is part of putting a date right.
  const dip =
    fromPlaceId && !posting.reversesId
      ? await deepestDip(trx, fromPlaceId, lotId, posting.movedAt)
      : 0;
  const held = fromPlaceId
    ? (await available(trx, fromPlaceId, lot.itemId, lotId)) - dip
    : Infinity;
  const advice = posting.reversesId
    ? ' Reverse the entries that took the rest first.'
    : dip > 0
      ? ' The rest was not there on that date.'
      : '';
  const { id } = await trx
    .insertInto('stockMovements')
    .values({
      valueCents: Math.round(quantity * lot.millionthCents),
      createdBy: actor.id,
      ...posting,
      reason,
      reference,
      itemId: lot.itemId,
      overdrew: quantity > held,
      searchKey: searchKey(`${lot.item} ${lot.lot} ${reference} ${reason}`),
      createdAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const movement = await readMovement(trx, id);
  if (movement.overdrew && !mayOverdraw)
    throw new Refusal(
      'blocked',
      `${movement.fromPlace} can give only ${formatQuantity(fromMillionths(Math.max(0, held)), lot.unit)} of ${lot.item}, ${lotName(lot.lot)}.${advice}`,
    );
  if (fromPlaceId) await addToBalance(trx, fromPlaceId, lotId, -quantity);
  if (toPlaceId) await addToBalance(trx, toPlaceId, lotId, quantity);
  await addToLot(trx, movement, quantity);
  await flagPlaces(trx, movement);
  await audit(write, {
    entity: 'stockMovement',
    id,
    action: 'created',
    subject: `${describeMovement(movement)}: ${lot.item}`,
    after: {
      ...pickFields(movement, ['lot', 'fromPlace', 'toPlace', 'movedAt', 'reason', 'reference']),
      quantity: formatQuantity(movement.quantity, lot.unit),
    },
  });
  return movement;
}

/** The opposite entry. It takes the mistake's own date, since the mistake never really happened. */
export async function postReversal(write: Write, mistake: Movement, reason: string) {
  await write.trx.deleteFrom('stockFlags').where('movementId', '=', mistake.id).execute();
  return post(write, {
    ...pickFields(mistake, ['kind', 'lotId', 'movedAt', 'valueCents', 'reference', 'sourceId']),
    sourceEntity: mistake.sourceEntity as Columns['sourceEntity'],
    quantity: toMillionths(mistake.quantity),
    fromPlaceId: mistake.toPlaceId,
    toPlaceId: mistake.fromPlaceId,
    reversesId: mistake.id,
    reason,
  });
}

/** Lifts a place's flags for the entries that an approved count has taken in. */
export async function clearFlags(
  trx: Db,
  count: { placeId: number; countedAt: string; lastMovementId: number },
): Promise<void> {
  const covered = trx
    .selectFrom('stockMovements')
    .select('id')
    .whereRef('id', '=', sql.ref('stockFlags.movementId'))
    .where('id', '<=', count.lastMovementId)
    .where('movedAt', '<=', count.countedAt);
  await trx
    .deleteFrom('stockFlags')
    .where('placeId', '=', count.placeId)
    .where((eb) => eb.exists(covered))
    .execute();
}
