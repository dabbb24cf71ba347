import { lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { Refusal } from '../../records/refusal';

/** Taken by whatever bills work or changes it, so that neither can slip past the other. */
export const holdBilling = (trx: Db) => lockSection(trx, 'billing');

export async function checkNotBilled(
  trx: Db,
  column: 'operationId' | 'tireCollectionId',
  id: number,
): Promise<void> {
  await holdBilling(trx);
  const invoice = await trx
    .selectFrom('billedWork')
    .innerJoin('invoices', 'invoices.id', 'invoiceId')
    .select(['name', 'status'])
    .where(column, '=', id)
    .executeTakeFirst();
  if (!invoice) return;
  throw new Refusal(
    'blocked',
    invoice.status === 'draft'
      ? `This work is on an invoice, ${invoice.name}. Have it taken off that draft first.`
      : `This work is on invoice ${invoice.name}. Have that invoice voided first.`,
  );
}
