import { type RawBuilder, sql } from 'kysely';
import type { Unbilled } from '../../../contract/billing';
import type { BilledLine } from '../../../contract/invoices';
import { at, groupBy, sum } from '../../../domain/arrays';
import { byTheUnit, type PriceBook, priceWork } from '../../../domain/billing/pricing';
import { converterFor } from '../../../domain/stock/conversion';
import { count } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { readOptions } from '../../records/options';
import { readUnitTable } from '../materials/queries';
import { readUnbilledOperations, readUnbilledTires, type Scope } from './work';

async function readPriceBook(db: Db): Promise<PriceBook> {
  const units = await readUnitTable(db);
  const materials = await db
    .selectFrom('materials')
    .select(['id', 'name', 'poundsPerGallon'])
    .execute();
  const aerial = db.selectFrom('aerialPriceSchedules').selectAll().where('active', '=', true);
  return {
    prices: await db.selectFrom('priceSchedules').selectAll().where('active', '=', true).execute(),
    aerialPrices: await aerial.execute(),
    converterOf: (id) => converterFor(units, materials.find((one) => one.id === id) ?? null),
  };
}

/** One operation or one load of tires, which is billed whole or not at all. */
interface Job {
  customerId: number;
  day: string;
  place: string;
  lines: BilledLine[];
  lacks: string[];
}

async function readJobs(db: Db, scope: Scope): Promise<Job[]> {
  const book = await readPriceBook(db);
  const operations = (await readUnbilledOperations(db, scope)).map((work): Job => {
    const { operationId, operationKind, customerId, day, place } = work;
    const { charges, unpriced: lacks } = priceWork(book, work);
    const source = { operationId, operationKind, tireCollectionId: null, day, place };
    const lines = lacks.length > 0 ? [] : charges.map((charge) => ({ ...source, ...charge }));
    return { customerId, day, place, lines, lacks };
  });
  const tires = (await readUnbilledTires(db, scope)).map((load): Job => {
    const { customerId, feeCents: priceCents, tires: total, ...source } = load;
    const description = `Removal of ${count(total, 'waste tire')}`;
    const charge = byTheUnit({ kind: 'tires', description, quantity: 1, unit: '', priceCents });
    return {
      ...load,
      customerId,
      lines: [{ ...source, operationId: null, operationKind: null, ...charge }],
      lacks: [],
    };
  });
  return [...operations, ...tires]
    .filter(({ lines, lacks }) => lines.length + lacks.length > 0)
    .sort((a, b) => a.day.localeCompare(b.day));
}

export async function readUnbilled(db: Db, id: number, period: Scope): Promise<Unbilled> {
  const { name } = found((await readOptions(db, 'customers', undefined, id))[0], 'customer', id);
  const jobs = await readJobs(db, { ...period, customerId: id });
  return {
    id,
    name,
    lines: jobs.flatMap(({ lines }) => lines),
    unpriced: jobs.filter(({ lacks }) => lacks.length > 0),
  };
}

export async function readCustomersToBill(db: Db) {
  const jobsOf = groupBy(await readJobs(db, {}), ({ customerId }) => customerId);
  return (await readOptions(db, 'customers')).flatMap(({ id, name }) => {
    const jobs = jobsOf.get(id) ?? [];
    if (jobs.length === 0) return [];
    const unpriced = jobs.filter(({ lacks }) => lacks.length > 0).length;
    const amountCents = sum(jobs.flatMap(({ lines }) => lines.map((line) => line.amountCents)));
    return [{ id, name, since: at(jobs, 0).day, jobs: jobs.length, unpriced, amountCents }];
  });
}

export function selectReceivables(db: Db, today: string) {
  const owed = (where: RawBuilder<unknown>) =>
    sql<number>`coalesce(sum(total_cents - paid_cents - credited_cents) filter (where ${where}), 0)`;
  const late = (least: number, most: number) =>
    owed(sql`due_on between ${addDays(today, -most)} and ${addDays(today, -least)}`);
  const ageing = db
    .selectFrom('invoices')
    .select([
      'customerId',
      owed(sql`due_on >= ${today}`).as('notDueCents'),
      late(1, 30).as('to30Cents'),
      late(31, 60).as('to60Cents'),
      late(61, 90).as('to90Cents'),
      owed(sql`due_on < ${addDays(today, -90)}`).as('olderCents'),
      owed(sql`true`).as('balanceCents'),
    ])
    .where('status', '=', 'issued')
    .groupBy('customerId');
  return db
    .selectFrom('customers')
    .innerJoin(ageing.as('ageing'), 'ageing.customerId', 'customers.id')
    .select(['id', 'name'])
    .selectAll('ageing');
}
