import { sql } from 'kysely';
import type { CountLine, Reconciliation } from '../../../contract/reconciliations';
import { unique } from '../../../domain/arrays';
import { isBeingCounted } from '../../../domain/rules/reconciliations';
import { fromMillionths, toMillionths } from '../../../domain/stock/quantity';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { selectLots } from '../stock/balances';
import { changeAt, touches } from '../stock/queries';

export function selectReconciliations(db: Db) {
  return db
    .selectFrom('reconciliations')
    .innerJoin('stockPlaces', 'stockPlaces.id', 'placeId')
    .select(['reconciliations.id', 'version', 'reconciliations.name', 'status', 'placeId'])
    .select(['countedAt', 'lastMovementId', 'varianceCents', 'notes', 'decisionReason'])
    .select(['createdAt', 'submittedAt', 'decidedAt', 'stockPlaces.name as place'])
    .select([
      userName('reconciliations.createdBy').as('createdBy'),
      userName<string | null>('reconciliations.submittedBy').as('submittedBy'),
      userName<string | null>('reconciliations.decidedBy').as('decidedBy'),
    ]);
}

interface Moment {
  placeId: number;
  countedAt: string | null;
  lastMovementId: number | null;
}

/** What a place held of each lot at the time of a count: its balances, less what came later. */
async function booksAt(db: Db, { placeId, countedAt, lastMovementId }: Moment) {
  const isLater = sql<boolean>`(moved_at > ${countedAt}
    or (moved_at = ${countedAt} and stock_movements.id > ${lastMovementId}))`;
  const later = await db
    .selectFrom('stockMovements')
    .select(['lotId', changeAt([placeId]).as('change')])
    .where(touches([placeId]))
    .where(isLater)
    .execute();
  const balances = await db
    .selectFrom('stockBalances')
    .select(['lotId', 'quantity'])
    .where('placeId', '=', placeId)
    .execute();
  const books = new Map(balances.map(({ lotId, quantity }) => [lotId, quantity]));
  for (const { lotId, change } of later) books.set(lotId, (books.get(lotId) ?? 0) - change);
  return {
    books: new Map([...books].filter(([, quantity]) => quantity !== 0)),
    laterEntries: later.length,
  };
}

/** While it is being counted, a sheet follows the books. From then on it stays as it was sent. */
export async function readReconciliation(db: Db, id: number): Promise<Reconciliation & Moment> {
  const stored = selectReconciliations(db).where('reconciliations.id', '=', id);
  const sheet = found(await stored.executeTakeFirst(), 'inventory reconciliation', id);
  const saved = await db
    .selectFrom('reconciliationLines')
    .selectAll()
    .where('reconciliationId', '=', id)
    .execute();
  const isLive = isBeingCounted(sheet.status);
  const { books, laterEntries } =
    sheet.status === 'approved'
      ? { books: new Map<number, number>(), laterEntries: 0 }
      : await booksAt(db, sheet);
  const lotIds = unique([...saved.map(({ lotId }) => lotId), ...books.keys()]);
  const savedOf = (lotId: number) => saved.find((line) => line.lotId === lotId);
  const lots = await selectLots(db)
    .select('itemClassId')
    .where(isOneOf('stockLots.id', isLive ? lotIds : lotIds.filter(savedOf)))
    .orderBy('inventoryItems.sortKey')
    .orderBy('stockLots.id')
    .execute();
  const tolerances = await db
    .selectFrom('reconciliationVariances')
    .select(['itemClassId', 'percent as tolerancePercent', 'valueCents as toleranceCents'])
    .where('active', '=', true)
    .execute();
  const toleranceOf = (classId: number | null) =>
    tolerances.find(({ itemClassId }) => itemClassId === classId);

  const lines = lots.map((lot): CountLine => {
    const own = savedOf(lot.lotId);
    const figures = isLive
      ? {
          ...(toleranceOf(lot.itemClassId) ?? toleranceOf(null)),
          book: books.get(lot.lotId),
          unitCostCents: lot.millionthCents * toMillionths(1),
        }
      : own;
    const counted = own?.counted ?? null;
    return {
      ...lot,
      counted: counted && fromMillionths(counted),
      reason: own?.reason ?? '',
      book: fromMillionths(figures?.book ?? 0),
      unitCostCents: figures?.unitCostCents ?? 0,
      tolerancePercent: figures?.tolerancePercent ?? 0,
      toleranceCents: figures?.toleranceCents ?? null,
    };
  });
  const isOutdated =
    sheet.status === 'pending' &&
    lotIds.some((lotId) => (books.get(lotId) ?? 0) !== (savedOf(lotId)?.book ?? 0));
  return { ...sheet, lines, laterEntries, isOutdated };
}
