import type { BilledLine, DraftInput, Invoice, LineInput } from '../../../contract/invoices';
import { sum } from '../../../domain/arrays';
import { byTheUnit } from '../../../domain/billing/pricing';
import { whyNotEditInvoice } from '../../../domain/rules/invoices';
import { toMillionths } from '../../../domain/stock/quantity';
import { count, nameSome } from '../../../domain/text';
import { isOneOf } from '../../db/conditions';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { audit } from '../../records/audit';
import { enforce, found, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { holdBilling } from '../billing/guard';
import { readUnbilled } from '../billing/queries';
import { districtDay } from '../settings/queries';
import {
  advanceInvoice,
  auditInvoice,
  claimInvoice,
  invoiceNaming,
  invoiceSnapshot,
} from './operations';

const totalOf = (lines: BilledLine[]) => sum(lines.map(({ amountCents }) => amountCents));
const workOf = ({ operationId, tireCollectionId }: BilledLine) =>
  `${operationId} ${tireCollectionId}`;

function insertLines(trx: Db, invoiceId: number, lines: BilledLine[]) {
  const rows = lines.map(({ operationKind: _kind, ...line }) => ({
    ...line,
    invoiceId,
    quantity: toMillionths(line.quantity),
  }));
  return insertMany(trx, 'invoiceLines', rows);
}

export async function draftInvoice(write: Write, input: DraftInput): Promise<Invoice> {
  const { trx, actor, now } = write;
  const { customerId } = input;
  await holdBilling(trx);
  const { name, lines, unpriced } = await readUnbilled(trx, customerId, input);
  if (lines.length === 0) {
    const lacking = nameSome([...new Set(unpriced.flatMap(({ lacks }) => lacks))]);
    throw new Refusal(
      'blocked',
      unpriced.length > 0
        ? `${name} has ${count(unpriced.length, 'job')} to bill, but there is no price for ${lacking}.`
        : `${name} has no unbilled work${(input.from ?? input.to) ? ' on those days' : ''}.`,
    );
  }
  const { id } = await trx
    .insertInto('invoices')
    .values({
      ...invoiceNaming('Draft', name),
      customerId,
      status: 'draft',
      totalCents: totalOf(lines),
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const naming = invoiceNaming(`Draft ${id}`, name);
  await trx.updateTable('invoices').set(naming).where('id', '=', id).execute();
  await insertLines(trx, id, lines);
  const work = [...new Map(lines.map((line) => [workOf(line), line])).values()];
  await insertMany(
    trx,
    'billedWork',
    work.map(({ operationId, tireCollectionId }) => ({
      invoiceId: id,
      operationId,
      tireCollectionId,
    })),
  );
  return auditInvoice(write, 'drafted', id);
}

async function claimDraft(write: Write, id: number, version?: number): Promise<Invoice> {
  const draft = await claimInvoice(write, id, version);
  enforce(whyNotEditInvoice(draft));
  return draft;
}

export async function setInvoiceNotes(
  write: Write,
  id: number,
  { notes, version }: { notes: string; version: number },
) {
  return advanceInvoice(write, await claimDraft(write, id, version), 'edited', { notes });
}

export async function addLine(write: Write, id: number, { day, ...charge }: LineInput) {
  const before = await claimDraft(write, id);
  const line = {
    ...byTheUnit({ ...charge, kind: 'other' }),
    day: day ?? (await districtDay(write.trx, write.now)),
    place: '',
    operationId: null,
    operationKind: null,
    tireCollectionId: null,
  };
  await insertLines(write.trx, id, [line]);
  return advanceInvoice(write, before, 'edited', { totalCents: totalOf([...before.lines, line]) });
}

export async function removeLine(write: Write, id: number, lineId: number) {
  const { trx } = write;
  const before = await claimDraft(write, id);
  const line = found(
    before.lines.find((own) => own.id === lineId),
    'line',
    lineId,
  );
  const going =
    line.kind === 'other' ? [line] : before.lines.filter((own) => workOf(own) === workOf(line));
  const goingIds = going.map((own) => own.id);
  await trx.deleteFrom('invoiceLines').where(isOneOf('id', goingIds)).execute();
  for (const column of ['operationId', 'tireCollectionId'] as const)
    if (line[column]) await trx.deleteFrom('billedWork').where(column, '=', line[column]).execute();
  return advanceInvoice(write, before, 'edited', {
    totalCents: before.totalCents - totalOf(going),
  });
}

export async function discardDraft(write: Write, id: number, version: number): Promise<void> {
  const before = invoiceSnapshot(await claimDraft(write, id, version));
  await write.trx.deleteFrom('invoices').where('id', '=', id).execute();
  await audit(write, { entity: 'invoice', id, action: 'deleted', before });
}
