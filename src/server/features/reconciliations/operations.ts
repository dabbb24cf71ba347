import type { Insertable, Updateable } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import type { DecisionInput } from '../../../contract/core/decision';
import type { Reconciliation, SheetInput } from '../../../contract/reconciliations';
import { sum } from '../../../domain/arrays';
import {
  varianceOf,
  whyNotApproveCounts,
  whyNotDecideCount,
  whyNotEditCount,
  whyNotSubmitCount,
} from '../../../domain/rules/reconciliations';
import { lotName } from '../../../domain/rules/stock';
import { formatQuantity, toMillionths } from '../../../domain/stock/quantity';
import { quoted } from '../../../domain/text';
import { formatDate } from '../../../domain/time';
import { nameColumns } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { insertMany } from '../../db/insert-many';
import type { Db, Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { allFound, enforce, forbid, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readSettings } from '../settings/queries';
import { pickedPlace } from '../stock/places';
import { clearFlags, holdLedger, post } from '../stock/post';
import { readReconciliation } from './queries';

type Sheet = Awaited<ReturnType<typeof readReconciliation>>;

const snapshot = (sheet: Reconciliation) => ({
  ...pickFields(sheet, ['name', 'status', 'countedAt', 'notes', 'decisionReason']),
  ...Object.fromEntries(
    sheet.lines.map(({ item, lot, counted, unit, reason }) => [
      `${item}, ${lotName(lot)}`,
      counted === null ? null : `${formatQuantity(counted, unit)}${reason && ` (${reason})`}`,
    ]),
  ),
});

const audited = auditor('reconciliation', readReconciliation, snapshot);

async function claim({ trx }: Write, id: number, version: number): Promise<Sheet> {
  await holdLedger(trx);
  const sheet = await readReconciliation(trx, id);
  await checkVersion(trx, 'reconciliation', sheet, version);
  return sheet;
}

async function advance(
  write: Write,
  before: Sheet,
  action: string,
  columns: Updateable<Tables['reconciliations']>,
): Promise<Sheet> {
  const update = write.trx.updateTable('reconciliations').where('id', '=', before.id);
  await update.set({ ...columns, version: before.version + 1 }).execute();
  return audited(write, action, before);
}

async function setLines(
  trx: Db,
  reconciliationId: number,
  lines: Omit<Insertable<Tables['reconciliationLines']>, 'reconciliationId'>[],
): Promise<void> {
  const old = trx.deleteFrom('reconciliationLines');
  await old.where('reconciliationId', '=', reconciliationId).execute();
  const rows = lines.map((line) => ({ ...line, reconciliationId }));
  await insertMany(trx, 'reconciliationLines', rows);
}

const entered = ({ lotId, counted, reason }: SheetInput['lines'][number]) => ({
  lotId,
  counted: counted && toMillionths(counted),
  reason,
});

export async function startCount(write: Write, placeId: number): Promise<Reconciliation> {
  const { trx, actor, now } = write;
  await holdLedger(trx);
  const place = await pickedPlace(trx, 'placeId', placeId);
  const open = await trx
    .selectFrom('reconciliations')
    .select('name')
    .where('placeId', '=', placeId)
    .where('status', '<>', 'approved')
    .executeTakeFirst();
  if (open) throw invalidField('placeId', `Please finish the count ${quoted(open.name)} first`);
  const { id } = await trx
    .insertInto('reconciliations')
    .values({
      ...nameColumns(`${place.name}, ${formatDate(now, await readSettings(trx))}`),
      placeId,
      status: 'counting',
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, 'created', id);
}

async function checkCountTime({ trx, now }: Write, placeId: number, countedAt: string) {
  if (countedAt > now) throw invalidField('countedAt', 'This may not be in the future');
  const later = await trx
    .selectFrom('reconciliations')
    .select('name')
    .where('placeId', '=', placeId)
    .where('status', '=', 'approved')
    .where('countedAt', '>', countedAt)
    .executeTakeFirst();
  if (later) throw invalidField('countedAt', `This is before the count ${quoted(later.name)}`);
}

export async function saveCount(
  write: Write,
  id: number,
  changes: Changes<SheetInput>,
): Promise<Reconciliation> {
  const { trx, now } = write;
  const before = await claim(write, id, changes.version);
  enforce(whyNotEditCount(before));
  const { lines, notes, ...given } = { ...before, ...changes };
  const lotIds = lines.map(({ lotId }) => lotId);
  const lots = trx.selectFrom('stockLots').select('id').where(isOneOf('id', lotIds));
  allFound(await lots.execute(), lotIds, 'lines', 'lot');
  // Stock goes on moving, so figures mean nothing without the time that they were true.
  const countedAt = given.countedAt ?? (lines.some(({ counted }) => counted !== null) ? now : null);
  if (countedAt) await checkCountTime(write, before.placeId, countedAt);
  await setLines(trx, id, lines.map(entered));
  return advance(write, before, 'edited', { countedAt, notes });
}

export async function submitCount(write: Write, id: number, version: number) {
  const { trx, actor, now } = write;
  const before = await claim(write, id, version);
  enforce(whyNotSubmitCount(before));
  const lines = before.lines.map((line) => ({
    ...entered(line),
    ...pickFields(line, ['unitCostCents', 'tolerancePercent', 'toleranceCents']),
    book: toMillionths(line.book),
  }));
  await setLines(trx, id, lines);
  const { last } = await trx
    .selectFrom('stockMovements')
    .select((eb) => eb.fn.max<number | null>('id').as('last'))
    .executeTakeFirstOrThrow();
  return advance(write, before, 'submitted', {
    status: 'pending',
    countedAt: before.countedAt ?? now,
    lastMovementId: last ?? 0,
    varianceCents: sum(before.lines.map((line) => varianceOf(line)?.valueCents ?? 0)),
    submittedAt: now,
    submittedBy: actor.id,
    decidedAt: null,
    decidedBy: null,
    decisionReason: '',
  });
}

/** Each variance is entered as a difference, so whatever has moved since the count still stands. */
async function adjustLedger(write: Write, sheet: Sheet): Promise<void> {
  const { trx, actor } = write;
  const count = await trx
    .selectFrom('reconciliations')
    .select(['placeId', 'countedAt', 'lastMovementId', 'submittedBy'])
    .where('id', '=', sheet.id)
    .$narrowType<{ countedAt: string; lastMovementId: number; submittedBy: number }>()
    .executeTakeFirstOrThrow();
  // Gains go first, so that a debt on one lot is settled before another is written down.
  const variances = sheet.lines
    .map((line) => ({ ...line, quantity: 0, valueCents: 0, ...varianceOf(line) }))
    .filter(({ quantity }) => quantity !== 0)
    .sort((a, b) => b.quantity - a.quantity);
  for (const { lotId, quantity, valueCents, reason } of variances)
    await post(write, {
      kind: 'count',
      lotId,
      quantity: toMillionths(Math.abs(quantity)),
      [quantity > 0 ? 'toPlaceId' : 'fromPlaceId']: count.placeId,
      valueCents: Math.abs(valueCents),
      movedAt: count.countedAt,
      reason: reason || 'Within tolerance',
      reference: sheet.name,
      reconciliationId: sheet.id,
      createdBy: count.submittedBy,
      approvedBy: actor.id,
      mayOverdraw: true,
    });
  await clearFlags(trx, count);
}

export async function decideCounts(write: Write, input: DecisionInput): Promise<void> {
  const { decision, reason } = input;
  forbid(whyNotApproveCounts(write.actor));
  for (const { id, version } of input.items) {
    const sheet = await claim(write, id, version);
    enforce(whyNotDecideCount(sheet, decision), sheet.name);
    if (decision === 'approved') await adjustLedger(write, sheet);
    await advance(write, sheet, decision, {
      status: decision,
      ...(decision === 'rejected' && { lastMovementId: null, varianceCents: null }),
      decidedAt: write.now,
      decidedBy: write.actor.id,
      decisionReason: reason,
    });
  }
}

export async function discardCount(write: Write, id: number, version: number): Promise<void> {
  const sheet = await claim(write, id, version);
  enforce(whyNotEditCount(sheet));
  await write.trx.deleteFrom('reconciliations').where('id', '=', id).execute();
  await audit(write, { entity: 'reconciliation', id, action: 'deleted', before: snapshot(sheet) });
}
