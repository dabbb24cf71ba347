import { type InferResult, sql } from 'kysely';
import type { Product, TreatmentChoices } from '../../../contract/treatments';
import { fromMillionths } from '../../../domain/stock/quantity';
import type { Db } from '../../db/tables';
import { nameIn } from '../../records/names';
import { selectOperations, toOperation } from '../operations/queries';
import { selectBalances } from '../stock/balances';
import { readConverter, readRates, readUnitTable } from '../materials/queries';
import { readPlaces } from '../stock/places';

const ITS_PRODUCTS = sql`from treatment_products where treatment_products.operation_id = operations.id`;

export const HAS_WARNINGS = sql<boolean>`cast(warnings as text) <> '[]'
  or cast(stock_warnings as text) <> '[]'`;

export function selectTreatments(db: Db) {
  return selectOperations(db)
    .innerJoin('treatments', 'treatments.operationId', 'operations.id')
    .selectAll('treatments')
    .select([
      HAS_WARNINGS.as('hasWarnings'),
      nameIn('plans', 'treatments.planId').as('plan'),
      nameIn('stockPlaces', 'stockPlaceId').as('stockPlace'),
      nameIn('equipment', 'equipmentId').as('equipment'),
      sql<number | null>`(select sum(cost_cents) ${ITS_PRODUCTS})`.as('costCents'),
      sql<string>`(select string_agg(epa_number, ', ' order by id) ${ITS_PRODUCTS})`.as(
        'epaNumbers',
      ),
    ]);
}

export const toTreatmentRow = (
  stored: InferResult<ReturnType<typeof selectTreatments>>[number],
) => ({
  ...toOperation(stored),
  warnings: [stored.warnings, stored.stockWarnings].flatMap((json) => JSON.parse(json) as string[]),
});

export async function readTreatmentDetails(db: Db, id: number) {
  const stored = await selectTreatments(db)
    .where('operations.id', '=', id)
    .executeTakeFirstOrThrow();
  const products = await db
    .selectFrom('treatmentProducts')
    .innerJoin('units', 'units.id', 'unitId')
    .selectAll('treatmentProducts')
    .select('symbol as unit')
    .where('operationId', '=', id)
    .orderBy('treatmentProducts.id')
    .execute();
  return {
    ...toTreatmentRow(stored),
    products: products.map((product) => ({
      ...product,
      quantity: product.quantity === null ? null : fromMillionths(product.quantity),
      label: JSON.parse(product.label) as Product['label'],
    })),
  };
}

/** The day on which a material was last put on a site before an instant. */
export async function lastUsedOn(
  db: Db,
  use: { siteId: number; materialId: number; before: string; exceptId: number },
): Promise<string | undefined> {
  const last = await db
    .selectFrom('operations')
    .innerJoin('treatmentProducts', 'operationId', 'operations.id')
    .select('day')
    .where('siteId', '=', use.siteId)
    .where('materialId', '=', use.materialId)
    .where('startedAt', '<=', use.before)
    .where('operations.id', '<>', use.exceptId)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt', 'desc')
    .executeTakeFirst();
  return last?.day;
}

export async function readTreatmentChoices(db: Db, userId: number): Promise<TreatmentChoices> {
  const table = await readUnitTable(db);
  const all = await db
    .selectFrom('materials')
    .select(['id', 'active'])
    .orderBy('sortKey')
    .execute();
  const materials: TreatmentChoices['materials'] = [];
  for (const { id, active } of all) {
    const [rates, converter] = [await readRates(db, id), await readConverter(db, id, table)];
    const units = table.units.flatMap((unit) => {
      const factor = converter.factor(unit.id, rates.unitId);
      return factor === null ? [] : { id: unit.id, name: unit.symbol, factor };
    });
    materials.push({ ...rates, active, units });
  }
  const inUnits = <Row extends { quantity: number }>(row: Row) => ({
    ...row,
    quantity: fromMillionths(row.quantity),
  });
  const standards = db.selectFrom('standardTreatments').selectAll().where('active', '=', true);
  const held = selectBalances(db)
    .select('inventoryItems.materialId')
    .where('inventoryItems.materialId', 'is not', null)
    .$narrowType<{ materialId: number }>();
  return {
    materials,
    standards: (await standards.orderBy('sortKey').execute()).map(inUnits),
    places: (await readPlaces(db, userId)).map((place) => ({
      ...place,
      vehicleId: place.kind === 'vehicle' ? place.recordId : null,
    })),
    held: (await held.execute()).map(inUnits),
  };
}
