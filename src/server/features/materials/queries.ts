import { MASTERS } from '../../../contract/masters';
import type { TreatmentKind } from '../../../domain/rules/plans';
import {
  type Converter,
  converterFor,
  type Substance,
  type UnitTable,
} from '../../../domain/stock/conversion';
import type { Limit } from '../../../domain/stock/label';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { readRecord } from '../masters/queries';

type LimitName =
  | 'lowRate'
  | 'highRate'
  | 'leastWindMph'
  | 'mostWindMph'
  | 'leastFahrenheit'
  | 'mostFahrenheit'
  | 'retreatmentDays';

/** A material with the figures from its label. Its rates are in its own unit. */
interface Label extends Substance, Record<LimitName, Limit> {
  maker: string;
  epaNumber: string;
  kind: TreatmentKind;
  unitId: number;
  unit: string;
  residualDays: number | null;
  ingredients: {
    name: string;
    percent: number | null;
    poundsPerGallon: number | null;
    yearlyPoundsPerAcre: Limit;
  }[];
  timeOfDay: 'any' | 'night' | 'hours' | null;
  earliestTime: string | null;
  latestTime: string | null;
  isToxicToBees: boolean;
  isRestrictedUse: boolean;
}

/** The part of a label that every rate is checked against. */
export async function readRates(db: Db, materialId: number) {
  const stored = await db
    .selectFrom('materials')
    .innerJoin('units', 'units.id', 'unitId')
    .select(['materials.id', 'materials.name', 'kind', 'unitId', 'symbol as unit'])
    .select(['lowRate', 'lowRateIsNone', 'highRate', 'highRateIsNone'])
    .where('materials.id', '=', materialId)
    .executeTakeFirst();
  const rates = found(stored, 'material', materialId);
  const lowRate: Limit = rates.lowRateIsNone ? 'none' : rates.lowRate;
  const highRate: Limit = rates.highRateIsNone ? 'none' : rates.highRate;
  return { ...rates, lowRate, highRate };
}

export async function readLabel(db: Db, materialId: number): Promise<Label> {
  const label = (await readRecord(db, MASTERS.materials, materialId)) as unknown as Label;
  return { ...label, ...(await readRates(db, materialId)) };
}

export async function readUnitTable(db: Db, exceptConversionId = 0): Promise<UnitTable> {
  return {
    units: await db
      .selectFrom('units')
      .select(['id', 'name', 'symbol', 'measures'])
      .orderBy('id')
      .execute(),
    conversions: await db
      .selectFrom('unitConversions')
      .select(['fromUnitId', 'toUnitId', 'factor', 'materialId'])
      .where('active', '=', true)
      .where('id', '<>', exceptConversionId)
      .orderBy('id')
      .execute(),
  };
}

export async function readConverter(
  db: Db,
  materialId: number | null,
  table?: UnitTable,
): Promise<Converter> {
  const material = await db
    .selectFrom('materials')
    .select(['id', 'name', 'poundsPerGallon'])
    .where('id', '=', materialId ?? 0)
    .executeTakeFirst();
  return converterFor(table ?? (await readUnitTable(db)), material ?? null);
}
