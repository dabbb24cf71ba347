import { sql } from 'kysely';
import type { TireCollection, TireFilters } from '../../../contract/tires';
import { compares, isOneOf } from '../../db/conditions';
import { matchesSearch } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn, userName } from '../../records/names';

export function selectCollections(db: Db, filters: TireFilters = {}) {
  return db
    .selectFrom('tireCollections')
    .leftJoin('billedWork', 'billedWork.tireCollectionId', 'tireCollections.id')
    .select(['id', 'version', 'name', 'collectedOn', 'siteId', 'generator', 'address', 'larvae'])
    .select(['passengerTires', 'truckTires', 'oversizeTires', 'tiresOnRims', 'tireHaulerId'])
    .select(['permitNumber', 'destination', 'manifestNumber', 'feeCents', 'customerId', 'notes'])
    .select([
      'invoiceId',
      sql<number>`passenger_tires + truck_tires + oversize_tires`.as('tires'),
      nameIn('sites', 'tireCollections.siteId').as('site'),
      nameIn('tireHaulers', 'tireCollections.tireHaulerId').as('tireHauler'),
      nameIn('customers', 'tireCollections.customerId').as('customer'),
      nameIn('invoices', 'billedWork.invoiceId').as('invoice'),
      userName('tireCollections.createdBy').as('createdBy'),
    ])
    .where(isOneOf('larvae', filters.larvae))
    .where(isOneOf('tireHaulerId', filters.tireHaulerIds))
    .where(isOneOf('customerId', filters.customerIds))
    .where(compares('collectedOn', '>=', filters.collectedFrom))
    .where(compares('collectedOn', '<=', filters.collectedTo));
}

export async function readCollection(db: Db, id: number): Promise<TireCollection> {
  const stored = await selectCollections(db).where('id', '=', id).executeTakeFirst();
  return found(stored, 'tire collection', id);
}

const totalOf = <Column extends string>(column: Column) =>
  sql<number>`coalesce(sum(${sql.ref(column)}), 0)`.as(column);

export function readTireTotals(db: Db, { search, ...filters }: TireFilters & { search?: string }) {
  return selectCollections(db, filters)
    .where(search ? matchesSearch(db, 'tireCollections', search, true) : sql<boolean>`true`)
    .clearSelect()
    .select([
      sql<number>`count(*)`.as('collections'),
      sql<number>`count(*) filter (where larvae = 'found')`.as('withLarvae'),
      totalOf('passengerTires'),
      totalOf('truckTires'),
      totalOf('oversizeTires'),
      totalOf('tiresOnRims'),
      totalOf('feeCents'),
    ])
    .executeTakeFirstOrThrow();
}
