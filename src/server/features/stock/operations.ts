import { MOST_QUANTITY } from '../../../contract/core/amounts';
import type { Amount, MoveInput, Movement, ReceiptInput } from '../../../contract/stock-ledger';
import { sum } from '../../../domain/arrays';
import {
  destinationsOf,
  inDrawingOrder,
  isExpired,
  type PlaceKind,
  whyNotReverse,
} from '../../../domain/rules/stock';
import {
  evenedOut,
  formatQuantity,
  fromMillionths,
  toMillionths,
} from '../../../domain/stock/quantity';
import { quoted } from '../../../domain/text';
import { compares } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { enforce, invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { districtDay } from '../settings/queries';
import { selectBalances } from './balances';
import { checkLotCode, findItem, lotFor } from './lots';
import { readConverter } from '../materials/queries';
import { pickedPlace } from './places';
import { holdLedger, isBeforeCount, post, postReversal } from './post';
import { readMovement } from './queries';

/** The item, and the amount in millionths of its own unit. */
async function measure({ trx, now }: Write, given: Amount) {
  const item = await findItem(trx, given.itemId);
  if (!item) throw invalidField('itemId', `There is no inventory item ${given.itemId}`);
  const movedAt = given.movedAt ?? now;
  if (movedAt > now) throw invalidField('movedAt', 'This may not be in the future');
  const converter = await readConverter(trx, item.materialId);
  const unitId = given.unitId ?? item.unitId;
  const fault = given.inPackages
    ? item.packageQuantity === null && `${item.name} has no package size`
    : converter.whyNot(unitId, item.unitId);
  if (fault) throw invalidField('unitId', fault);
  const quantity = given.inPackages
    ? Math.round(given.quantity * (item.packageQuantity ?? 0))
    : converter.exact(toMillionths(given.quantity), unitId, item.unitId);
  const unit = converter.symbolOf(item.unitId);
  if (quantity === 0 || quantity > toMillionths(MOST_QUANTITY))
    throw invalidField(
      'quantity',
      `That is too ${quantity ? 'much' : 'little'} to count in ${unit}`,
    );
  return {
    item,
    unit,
    quantity,
    entry: { movedAt, ...pickFields(given, ['reason', 'reference']) },
  };
}

async function checkDestination(db: Db, id: number, kinds: PlaceKind[]): Promise<void> {
  const { name, kind, active } = await pickedPlace(db, 'toPlaceId', id);
  if (!active) throw invalidField('toPlaceId', `${quoted(name)} is inactive`);
  if (!kinds.includes(kind))
    throw invalidField('toPlaceId', `Please select a ${kinds.join(' or ')}`);
}

export async function receiveStock(write: Write, input: ReceiptInput): Promise<Movement> {
  const { trx } = write;
  const { toPlaceId, lot, expiresOn } = input;
  await holdLedger(trx);
  const { item, quantity, entry } = await measure(write, input);
  if (!item.active) throw invalidField('itemId', `${quoted(item.name)} is inactive`);
  await checkDestination(trx, toPlaceId, ['warehouse', 'locker']);
  checkLotCode(item, 'lot', lot, expiresOn);
  const lotId = await lotFor(trx, item.id, lot, expiresOn);
  const valueCents = input.costCents;
  return post(write, { kind: 'receipt', ...entry, lotId, quantity, toPlaceId, valueCents });
}

/** Takes stock from a place, as one entry for each lot that it draws on. */
export async function moveStock(write: Write, input: MoveInput): Promise<Movement[]> {
  const { trx } = write;
  const { kind, fromPlaceId, toPlaceId, lotId } = input;
  await holdLedger(trx);
  const { item, unit, quantity: measured, entry } = await measure(write, input);
  if (kind === 'use' && item.materialId !== null)
    throw invalidField('itemId', `${item.name} is a pesticide, so only a treatment uses it up`);
  const from = await pickedPlace(trx, 'fromPlaceId', fromPlaceId);
  if (toPlaceId !== null) await checkDestination(trx, toPlaceId, destinationsOf(kind));

  const day = await districtDay(trx, entry.movedAt);
  const held = await selectBalances(trx)
    .where('placeId', '=', fromPlaceId)
    .where('stockLots.itemId', '=', item.id)
    .where(compares('stockLots.id', '=', lotId ?? undefined))
    .where('quantity', '>', 0)
    .execute();
  // Expired product goes out to the field only when someone has chosen its lot.
  const isFreshOnly = lotId === null && (kind === 'transfer' || kind === 'use');
  const lots = inDrawingOrder(held, kind === 'disposal' ? '' : day).filter(
    (lot) => !isFreshOnly || !isExpired(lot, day),
  );
  const total = sum(lots.map((lot) => lot.quantity));
  const isConverted = (input.unitId ?? item.unitId) !== item.unitId;
  const quantity = isConverted ? evenedOut(measured, total) : measured;
  if (total < quantity) {
    const amount = total > 0 ? `only ${formatQuantity(fromMillionths(total), unit)}` : 'none';
    const which = lotId ? ' in that lot' : lots.length < held.length ? ' that has not expired' : '';
    const message = `${from.name} holds ${amount} of ${item.name}${which}`;
    throw new Refusal('blocked', `${message}.`, { errors: { quantity: message } });
  }
  const movements: Movement[] = [];
  let left = quantity;
  for (const lot of lots) {
    if (left === 0) break;
    const taken = Math.min(left, lot.quantity);
    left -= taken;
    const posting = { kind, ...entry, fromPlaceId, toPlaceId, lotId: lot.lotId, quantity: taken };
    movements.push(await post(write, posting));
  }
  return movements;
}

export async function reverseMovement(write: Write, id: number, reason: string): Promise<Movement> {
  const { trx } = write;
  await holdLedger(trx);
  const mistake = await readMovement(trx, id);
  enforce(whyNotReverse(mistake));
  const { fromPlaceId, toPlaceId, movedAt } = mistake;
  for (const placeId of [fromPlaceId, toPlaceId].filter((given) => given !== null)) {
    const { name, active } = await pickedPlace(trx, 'id', placeId);
    if (await isBeforeCount(trx, placeId, { movedAt, reversesId: id }))
      enforce(
        `An approved count of ${name} has already made up for this entry, so reversing it would correct the books twice.`,
      );
    if (!active && placeId === fromPlaceId)
      enforce(`${quoted(name)} is inactive. Activate it first.`);
  }
  const item = await findItem(trx, mistake.itemId);
  if (item && !item.active) enforce(`${quoted(item.name)} is inactive. Activate it first.`);
  return postReversal(write, mistake, reason);
}
