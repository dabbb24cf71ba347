import { sql } from 'kysely';
import type { Measure } from '../../../contract/dashboard';
import { at, groupBy, sum } from '../../../domain/arrays';
import type { Module } from '../../../domain/rights';
import { ACCEPTED_STAGES } from '../../../domain/rules/service-requests';
import { isWithin, type Span } from '../../../domain/spans';
import { fromMillionths } from '../../../domain/stock/quantity';
import { localDate } from '../../../domain/time';
import { isOnDates, isOneOf } from '../../db/conditions';
import { mostly } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { remembered } from '../../records/remembered';
import { readProductUnits } from '../reports/product-units';

/** Something that a district watches, and how to count it over any days. */
export interface Gauge extends Omit<Measure, 'years'> {
  module: Module;
  /** The day of its first record. Before that there is no data, which is not zero. */
  since: string | undefined;
  over: (span: Span) => number | null | Promise<number | null>;
  /** How many records of some days give no amount, as imported history may not. */
  unknownIn?: (span: Span) => number;
}

interface Daily {
  day: string;
  value: number | null;
  unknown?: number;
}

const dated = (path: string, query = {}) => ({ path, query, fromKey: 'from', toKey: 'to' });

/** The sum over some days, which is not known if it is known for none of their records. */
function sumOver(days: Daily[], span: Span): number | null {
  const values = days.filter(({ day }) => isWithin(day, span)).map(({ value }) => value);
  return values.length > 0 && values.every((value) => value === null)
    ? null
    : sum(values.map((value) => value ?? 0));
}

const lacking = (column: string) => sql<number>`count(*) - count(${sql.ref(column)})`.as('unknown');

const daily = (days: Daily[]) => ({
  materialId: null,
  since: days[0]?.day,
  over: (span: Span) => sumOver(days, span),
  unknownIn: (span: Span) =>
    sum(days.map(({ day, unknown = 0 }) => (isWithin(day, span) ? unknown : 0))),
});

async function requests(db: Db, timeZone: string): Promise<Gauge> {
  const accepted = db
    .selectFrom('serviceRequests')
    .where(mostly(db, isOneOf('stage', ACCEPTED_STAGES)));
  const first = accepted.select('receivedAt').orderBy('receivedAt').limit(1);
  const { receivedAt } = (await first.executeTakeFirst()) ?? {};
  return {
    ...{ key: 'requests', module: 'serviceRequests', materialId: null },
    ...{ label: 'Service requests', unit: '', decimals: 0 },
    records: { ...dated('/service-requests'), fromKey: 'receivedFrom', toKey: 'receivedTo' },
    since: receivedAt && localDate(receivedAt, timeZone),
    async over({ from, to }) {
      const received = accepted.where(isOnDates('receivedAt', [from, to], timeZone));
      const counted = received.select(sql<number>`count(*)`.as('total'));
      return (await counted.executeTakeFirstOrThrow()).total;
    },
  };
}

async function treatments(db: Db): Promise<Gauge[]> {
  const standing = db
    .selectFrom('treatments')
    .innerJoin('operations', 'operations.id', 'treatments.operationId')
    .where('deletedAt', 'is', null)
    .select('day')
    .groupBy('day')
    .orderBy('day');
  const acres = await standing
    .select([sql<number | null>`sum(acres)`.as('value'), lacking('acres')])
    .execute();
  const used = await standing
    .innerJoin('treatmentProducts', 'treatmentProducts.operationId', 'operations.id')
    .select(['materialId', 'unitId', sql<number | null>`sum(quantity)`.as('quantity')])
    .select(lacking('quantity'))
    .groupBy(['materialId', 'unitId'])
    .execute();
  const units = await readProductUnits(db);
  const products = groupBy(
    used.map((row) => ({ ...row, ...units.reported(row) })),
    ({ materialId, unit }) => `${materialId} ${unit}`,
  );
  const common = { module: 'treatments', since: acres[0]?.day } as const;
  return [
    {
      ...{ ...daily(acres), ...common, records: dated('/treatments') },
      ...{ key: 'acres', label: 'Acres treated', unit: 'ac', decimals: 0 },
    },
    ...[...products.values()].map((days): Gauge => {
      const { materialId, unit } = at(days, 0);
      const amounts = days.map(({ day, quantity, unknown }) => ({
        day,
        unknown,
        value: quantity && fromMillionths(quantity),
      }));
      return {
        ...{ ...daily(amounts), ...common, materialId, unit },
        ...{ key: 'product', label: units.nameOf(materialId), decimals: 1 },
        records: dated('/treatments', { materialIds: String(materialId) }),
      };
    }),
  ];
}

const abundance = remembered(['trapCollection'], async (db): Promise<Gauge> => {
  const days = await db
    .selectFrom('trapCollections')
    .select(['collectedOn as day', sql<number>`sum(females)`.as('value')])
    .select(sql<number>`sum(trap_nights)`.as('trapNights'))
    .where('trapNights', '>', 0)
    .groupBy('collectedOn')
    .orderBy('collectedOn')
    .$narrowType<{ day: string }>()
    .execute();
  const effort = days.map(({ day, trapNights }) => ({ day, value: trapNights }));
  return {
    ...{ ...daily(days), records: dated('/trap-collections') },
    ...{ key: 'abundance', module: 'traps', label: 'Females a trap-night', unit: '', decimals: 1 },
    over(span) {
      const trapNights = sumOver(effort, span);
      return trapNights ? (sumOver(days, span) ?? 0) / trapNights : null;
    },
  };
});

async function positives(db: Db): Promise<Gauge> {
  const days = await db
    .selectFrom('samples')
    .select('collectedOn as day')
    .select(sql<number>`count(*) filter (where status = 'positive')`.as('value'))
    .where('source', '=', 'mosquito')
    .where('status', 'in', ['positive', 'negative'])
    .groupBy('collectedOn')
    .orderBy('collectedOn')
    .execute();
  return {
    ...{ ...daily(days), records: dated('/pools', { statuses: 'positive' }) },
    ...{ key: 'positives', module: 'laboratory', label: 'Positive pools', unit: '', decimals: 0 },
    // With no pool tested, zero would read as no virus.
    over: (span) => (days.some(({ day }) => isWithin(day, span)) ? sumOver(days, span) : null),
  };
}

export const readGauges = async (db: Db, now: string, timeZone: string): Promise<Gauge[]> => [
  await requests(db, timeZone),
  ...(await treatments(db)),
  await abundance(db, now),
  await positives(db),
];

/** Null for days that lie wholly before the first record, or wholly ahead. */
export async function figureOver(gauge: Gauge, span: Span, today: string): Promise<number | null> {
  return gauge.since && span.to >= gauge.since && span.from <= today ? gauge.over(span) : null;
}

export const figuresOver = (gauge: Gauge, spans: Span[], today: string) =>
  Promise.all(spans.map((span) => figureOver(gauge, span, today)));
