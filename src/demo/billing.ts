import { siteVisitsApi } from '../contract/field-records';
import type { Invoice } from '../contract/invoices';
import { at } from '../domain/arrays';
import { siteVisit } from '../server/features/field-records/site-visits';
import { draftInvoice } from '../server/features/invoices/drafts';
import { issueInvoice, voidInvoice } from '../server/features/invoices/operations';
import { settleInvoice } from '../server/features/invoices/payments';
import { openOperation } from '../server/features/operations/operations';
import { updateSite } from '../server/features/sites/operations';
import { watchedPonds } from './field-days';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { shiftOf } from './working-days';

const CUSTOMERS = [
  ['Lazy Heron Ranch', 'Dolores Whitfield', '2200 Cattle Guard Road'],
  ['Three Palms Groves', 'Anselm Okoro', '81 Packinghouse Lane'],
  ['Bright Furrow Farms', 'Marguerite Tull', '5400 Levee Road'],
] as const;

/** Prices went up this long ago, so older invoices show the earlier ones. */
const RAISED_DAYS_AGO = 90;

async function addPrices({ add, day, idOf }: Stage): Promise<void> {
  const price = (name: string, kind: string, priceCents: number, more = {}) =>
    add('priceSchedules', { name, kind, priceCents, effectiveOn: day(FOUNDED_DAYS_AGO), ...more });
  await price('Technician', 'labour', 4200);
  await price('Technician', 'labour', 4800, { effectiveOn: day(RAISED_DAYS_AGO) });
  await price('Application equipment', 'equipment', 1800);
  const materials = [
    ['Marshlark G', 'Pound', 295],
    ['Stillwater 30 briquet', 'Each', 150],
    ['Duskguard ULV', 'Gallon', 21_000],
  ] as const;
  for (const [name, unit, priceCents] of materials)
    await price(name, 'material', priceCents, {
      materialId: await idOf('materials', name),
      unitId: await idOf('units', unit),
    });
}

/** The farms that own the billable ponds, each with the first of its ponds. */
async function addCustomers(stage: Stage) {
  const ponds = (await watchedPonds(stage)).filter(({ billable }) => billable);
  const farms = [];
  for (const [index, [name, contactName, street]] of CUSTOMERS.entries()) {
    const customerId = await stage.add('customers', {
      name,
      contactName,
      code: `C${101 + index}`,
      phone: `(239) 555-017${index}`,
      email: `accounts@${name.toLowerCase().replaceAll(' ', '')}.example`,
      billingAddress: `${street}\nSabal City, FL 33900`,
    });
    for (const { id } of ponds.filter((_, place) => place % CUSTOMERS.length === index))
      await updateSite(stage.as('supervisor', FOUNDED_DAYS_AGO - 11), id, { customerId });
    farms.push({ customerId, siteId: at(ponds, index).id });
  }
  return farms;
}

/** The blocks of the latest flight belong to one owner, who has yet to be billed for it. */
async function addFlownCustomer({ as, add }: Stage): Promise<void> {
  const write = as('supervisor', FOUNDED_DAYS_AGO - 11);
  const { planId, day } = await write.trx
    .selectFrom('treatments')
    .innerJoin('operations', 'operations.id', 'operationId')
    .select(['planId', 'day'])
    .where('method', '=', 'aircraft')
    .orderBy('day', 'desc')
    .executeTakeFirstOrThrow();
  const owner = { name: 'Sabal Marsh Land Trust', code: 'C301', billedFrom: day };
  const customerId = await add('customers', owner);
  const blocks = write.trx.selectFrom('planBlocks').select('blockId').where('planId', '=', planId);
  for (const { blockId } of await blocks.execute())
    await updateSite(write, blockId, { customerId, billable: true });
}

/** Invoices in every state and of several ages. The latest days are left unbilled. */
export async function addBilling(stage: Stage): Promise<void> {
  const { as, day, time, idOf, random } = stage;
  await addPrices(stage);
  const farms = await addCustomers(stage);
  await addFlownCustomer(stage);
  const siteVisitTypeId = await idOf('siteVisitTypes', 'Dry');

  async function visit(farm: number, daysAgo: number) {
    const input = siteVisitsApi.input.parse({
      activityId: await shiftOf(stage, 'technician', daysAgo, 'Inspection'),
      siteId: at(farms, farm).siteId,
      startedAt: time(daysAgo, '13:00'),
      siteVisitTypeId,
      billableMinutes: 15 * Math.round(random.between(4, 10)),
    });
    await openOperation(as('technician', daysAgo, '15:00'), siteVisit, input);
  }
  const draft = (farm: number, daysAgo: number) =>
    draftInvoice(as('supervisor', daysAgo), { ...at(farms, farm), to: day(daysAgo + 1) });
  async function issue(farm: number, daysAgo: number) {
    const { id, version } = await draft(farm, daysAgo);
    return issueInvoice(as('supervisor', daysAgo, '10:00'), id, version);
  }
  async function bill(farm: number, daysAgo: number) {
    await visit(farm, daysAgo + 3);
    return issue(farm, daysAgo);
  }
  const pay = ({ id, balanceCents }: Invoice, daysAgo: number, share = 1) =>
    settleInvoice(as('supervisor', daysAgo), id, {
      kind: 'payment',
      amountCents: Math.round(share * balanceCents),
      day: null,
      method: 'check',
      reference: String(4300 - daysAgo),
    });

  await pay(await bill(0, 160), 140);
  await pay(await bill(2, 135), 95, 0.5);
  const mistaken = await bill(1, 101);
  await voidInvoice(as('supervisor', 98), mistaken.id, {
    version: mistaken.version,
    reason: 'It was addressed to their former manager.',
  });
  await pay(await issue(1, 98), 70);
  await bill(2, 72);
  await settleInvoice(as('supervisor', 38), (await bill(0, 44)).id, {
    kind: 'credit',
    amountCents: 1200,
    day: null,
    method: null,
    reference: 'Fifteen minutes were spent waiting at our own locked gate.',
  });
  await bill(0, 18);
  await visit(1, 11);
  await draft(1, 8);
}
