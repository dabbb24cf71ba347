import type { Entity } from '../../../contract/core/entities';
import type { Movement } from '../../../contract/stock-ledger';
import { inDrawingOrder, isExpired, lotName } from '../../../domain/rules/stock';
import { evenedOut, fromMillionths, toMillionths } from '../../../domain/stock/quantity';
import { compares } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { districtDay } from '../settings/queries';
import { selectBalances, selectLots } from './balances';
import { lotFor } from './lots';
import { readConverter } from '../materials/queries';
import { pickedPlace } from './places';
import { holdLedger, post, postReversal } from './post';
import { selectMovements, toMovement } from './queries';

/** What a treatment calls, inside its own transaction. */

interface Source {
  entity: Entity;
  id: number;
}

interface Use {
  source: Source;
  /** What the ledger calls the treatment. */
  reference: string;
  placeId: number;
  usedAt: string;
  materialId: number;
  /** Default: the lots that expire first. */
  lotId?: number | null;
  quantity: number;
  unitId: number;
}

interface Drawn {
  /** One a lot, each with its cost, and with its share in the unit that was asked for. */
  draws: { movement: Movement; quantity: number }[];
  warnings: string[];
}

/** The lot that takes a shortfall: the one last at the place, or else the material's newest. */
async function likeliestLot(trx: Db, { materialId, lotId, placeId }: Use) {
  const lots = selectLots(trx)
    .leftJoin('stockBalances', (join) =>
      join.onRef('stockBalances.lotId', '=', 'stockLots.id').on('placeId', '=', placeId),
    )
    .where('materialId', '=', materialId)
    .where(compares('stockLots.id', '=', lotId ?? undefined))
    .orderBy('stockBalances.id', (by) => by.desc().nullsLast())
    .orderBy('stockLots.id', 'desc')
    .limit(1);
  const lot = await lots.executeTakeFirst();
  if (lot) return lot;
  if (lotId) throw invalidField('lotId', 'That lot is not one of this material');
  const item = await trx
    .selectFrom('inventoryItems')
    .select('id')
    .where('materialId', '=', materialId)
    .orderBy('active', 'desc')
    .orderBy('id')
    .executeTakeFirst();
  if (item) await lotFor(trx, item.id, '', null);
  return lots.executeTakeFirst();
}

/**
 * Takes one product from a vehicle or locker. It was really sprayed, so it is never refused for
 * want of stock: the place is overdrawn instead, and flagged until it has been counted.
 */
export async function drawForTreatment(write: Write, use: Use): Promise<Drawn> {
  const { trx } = write;
  const { source, reference, placeId, usedAt, materialId, unitId } = use;
  let left = toMillionths(use.quantity);
  if (!(left > 0)) throw invalidField('quantity', 'Please enter a number above 0');
  await holdLedger(trx);
  const place = await pickedPlace(trx, 'placeId', placeId);
  const fallback = await likeliestLot(trx, use);
  if (!fallback)
    return { draws: [], warnings: ['This material has no inventory item, so no stock was drawn.'] };

  const [day, converter] = [await districtDay(trx, usedAt), await readConverter(trx, materialId)];
  const held = await selectBalances(trx)
    .where('placeId', '=', placeId)
    .where('materialId', '=', materialId)
    .where(compares('stockLots.id', '=', use.lotId ?? undefined))
    .where('quantity', '>', 0)
    .execute();
  const lots = held.length > 0 ? inDrawingOrder(held, day) : [{ ...fallback, quantity: 0 }];
  const drawn: Drawn = { draws: [], warnings: [] };
  for (const lot of lots) {
    const fault = converter.whyNot(unitId, lot.unitId);
    if (fault) throw invalidField('unitId', fault);
    const converted = converter.exact(left, unitId, lot.unitId);
    const wanted = unitId === lot.unitId ? converted : evenedOut(converted, lot.quantity);
    if (wanted === 0) break;
    const taken = lot === lots.at(-1) ? wanted : Math.min(wanted, lot.quantity);
    const share = taken === wanted ? left : converter.exact(taken, lot.unitId, unitId);
    left = Math.max(0, left - share);
    const movement = await post(write, {
      kind: 'use',
      lotId: lot.lotId,
      quantity: taken,
      fromPlaceId: placeId,
      movedAt: usedAt,
      reference,
      sourceEntity: source.entity,
      sourceId: source.id,
      mayOverdraw: true,
    });
    drawn.draws.push({ movement, quantity: fromMillionths(share) });
    if (isExpired(lot, day)) drawn.warnings.push(`${lot.item}, ${lotName(lot.lot)}, had expired.`);
    if (movement.overdrew)
      drawn.warnings.push(
        `This used more than the books showed at ${place.name} (${lot.item}). It is flagged to be counted.`,
      );
  }
  return drawn;
}

/** What a record has drawn and not put back. */
export async function readDraws(db: Db, { entity, id }: Source): Promise<Movement[]> {
  const stored = await selectMovements(db)
    .where('sourceEntity', '=', entity)
    .where('sourceId', '=', id)
    .orderBy('stockMovements.id')
    .execute();
  return stored.filter((one) => !one.reversesId && !one.reversedById).map(toMovement);
}

/** Puts back all that a record drew, at the cost it was drawn at, when it is corrected or deleted. */
export async function reverseDraws(write: Write, source: Source, reason: string): Promise<void> {
  await holdLedger(write.trx);
  for (const movement of await readDraws(write.trx, source))
    await postReversal(write, movement, reason);
}
