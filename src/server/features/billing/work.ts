import { sql } from 'kysely';
import { groupBy } from '../../../domain/arrays';
import type { Work } from '../../../domain/billing/pricing';
import { OPERATION_LABELS } from '../../../domain/rules/operations';
import { round } from '../../../domain/units';
import { compares } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { nameIn } from '../../records/names';
import { readSettings } from '../settings/queries';

/** What stands on no invoice, for one customer or all, and between two days or at any time. */
export interface Scope {
  customerId?: number | undefined;
  from?: string | undefined;
  to?: string | undefined;
}

/** Work at a billable site, and a whole plan's treatment if all its blocks are one customer's. */
const owing = sql<{ operationId: number; customerId: number; place: string }>`(
  select operations.id as operation_id, customer_id, sites.name as place
    from sites join operations on operations.site_id = sites.id
    where customer_id is not null and billable
  union all
  select operations.id, min(customer_id), min(plans.name)
    from plans join treatments on treatments.plan_id = plans.id
    join operations on operations.id = treatments.operation_id and operations.site_id is null
    join plan_blocks on plan_blocks.plan_id = plans.id
    join sites on sites.id = plan_blocks.block_id
    group by operations.id
    having count(customer_id) = count(*) and min(customer_id) = max(customer_id))`;

function unbilledOperations(db: Db, { customerId, from, to }: Scope, isStrict: boolean) {
  return db
    .selectFrom(owing.as('owing'))
    .innerJoin('customers', 'customers.id', 'owing.customerId')
    .innerJoin('operations', 'operations.id', 'owing.operationId')
    .innerJoin('activities', 'activities.id', 'operations.activityId')
    .where('operations.deletedAt', 'is', null)
    .where('activities.status', isStrict ? '=' : '<>', isStrict ? 'approved' : 'rejected')
    .where(sql<boolean>`action_type_id in (select id from action_types where is_billable)`)
    .where(sql<boolean>`operations.day >= coalesce(billed_from, operations.day)`)
    .where(sql<boolean>`not exists (select 1 from billed_work where operation_id = operations.id)`)
    .where(compares('owing.customerId', '=', customerId))
    .where(compares('operations.day', '>=', from))
    .where(compares('operations.day', '<=', to));
}

export async function readUnbilledOperations(db: Db, scope: Scope) {
  const { BILL_APPROVED_ONLY } = await readSettings(db);
  const rows = await unbilledOperations(db, scope, BILL_APPROVED_ONLY)
    .leftJoin('treatments', 'treatments.operationId', 'operations.id')
    .select(['owing.operationId', 'owing.customerId', 'owing.place', 'operations.day'])
    .select(['operations.startedAt', 'operations.endedAt', 'billableMinutes', 'actionTypeId'])
    .select(['operations.kind as operationKind', 'method', 'acres', 'equipmentId'])
    .select(nameIn<string>('equipment', 'treatments.equipmentId').as('equipment'))
    .where(sql<boolean>`(billable_minutes > 0 or method is not null)`)
    .orderBy('operations.startedAt')
    .orderBy('operations.id')
    .execute();
  const products = await unbilledOperations(db, scope, BILL_APPROVED_ONLY)
    .innerJoin('treatmentProducts as used', 'used.operationId', 'operations.id')
    .innerJoin('materials', 'materials.id', 'used.materialId')
    .select(['used.operationId', 'used.materialId', 'used.material as name', 'used.unitId'])
    .select(['used.quantity as millionths', 'materials.kind'])
    // Only imported history has unknown amounts, and it has no activity to be billed under.
    .$narrowType<{ millionths: number }>()
    .orderBy('used.id')
    .execute();
  const productsOf = groupBy(products, ({ operationId }) => operationId);
  return rows.map((row): Work & Pick<typeof row, 'operationId' | 'operationKind' | 'place'> => {
    const { method, acres, equipmentId, startedAt, endedAt } = row;
    const minutes = row.billableMinutes ?? 0;
    const ran = endedAt ? Math.round((Date.parse(endedAt) - Date.parse(startedAt)) / 60_000) : 0;
    const isFlown = method === 'aircraft' || method === 'drone';
    return {
      ...row,
      label: OPERATION_LABELS[row.operationKind],
      minutes,
      equipment: equipmentId
        ? { id: equipmentId, name: row.equipment, minutes: row.billableMinutes ?? ran }
        : null,
      flight: isFlown ? { method, acres: round(acres ?? 0, 3) } : null,
      products: productsOf.get(row.operationId) ?? [],
    };
  });
}

export function readUnbilledTires(db: Db, { customerId, from, to }: Scope) {
  return db
    .selectFrom('tireCollections')
    .select(['id as tireCollectionId', 'customerId', 'name as place', 'collectedOn as day'])
    .select(['feeCents', sql<number>`passenger_tires + truck_tires + oversize_tires`.as('tires')])
    .where('customerId', 'is not', null)
    .where(
      sql<boolean>`not exists (select 1 from billed_work where tire_collection_id = tire_collections.id)`,
    )
    .where(compares('customerId', '=', customerId))
    .where(compares('collectedOn', '>=', from))
    .where(compares('collectedOn', '<=', to))
    .orderBy('id')
    .$narrowType<{ customerId: number; feeCents: number }>()
    .execute();
}
