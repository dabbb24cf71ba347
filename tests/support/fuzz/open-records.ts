import { sql } from 'kysely';

/** Most records are past changing. For a route, the table and the rows that are still open to it. */
const OPEN = [
  [/^POST \/service-requests\/:id\/(conv|ign|merge)/, 'service_requests', "stage = 'pending'"],
  [/\/restore/, 'service_requests', "stage in ('ignored', 'merged')"],
  [/^P.* \/service-requests\/:id/, 'service_requests', "stage = 'open'"],
  [/\/blocks\/decisions/, 'sites', "approval = 'pending'"],
  [/\/blocks\/:id/, 'sites', "kind = 'block'"],
  [/\/routes\/:id/, 'sites', "kind = 'route'"],
  [/\/sites\/:id/, 'sites', "kind in ('point', 'line')"],
  [
    /\/activities\/:id\/close/,
    'activities',
    "ended_at is null and user_id in (select id from users where username = 'admin')",
  ],
  [/\/identify/, 'operations', 'id in (select operation_id from larval_counts)'],
  [/\/activities\/:id\/resubmit/, 'activities', "status = 'rejected'"],
  [/(PUT|DELETE) \/activities\/:id|\/activities\/decisions/, 'activities', "status = 'pending'"],
  [/\/treatment-plan-requests\/(decisions|:id)/, 'plan_requests', "status = 'pending'"],
  [/\/(sorties|follow-ups|as-applied)/, 'plans', 'id in (select plan_id from mission_files)'],
  [/\/(spray-notices|checks)/, 'plans', "status = 'scheduled'"],
  [/(PUT|DELETE) \/treatment-plans\/:id$/, 'plans', "status = 'draft'"],
  [/\/inventory-reconciliations\/decisions/, 'reconciliations', "status = 'pending'"],
  [/^[PD].* \/inventory-reconciliations\/:id/, 'reconciliations', "status = 'counting'"],
  [/\/(unstock|follow-up)$/, 'fish_requests', "status = 'stocked'"],
  [/^[PD].* \/fish-requests\/:id/, 'fish_requests', "status = 'requested'"],
  [/\/invoices\/:id\/reversals/, 'invoices', 'id in (select invoice_id from invoice_payments)'],
  [/\/invoices\/:id\/(mail|void|payments|credits)/, 'invoices', "status = 'issued'"],
  [/^[PD].* \/invoices\/:id/, 'invoices', "status = 'draft'"],
  [/\/mail\/:id\/retry/, 'mail', "status <> 'sent'"],
];

export async function rowWhere(db, random, table, condition) {
  const query = sql`select * from ${sql.id(table)} where ${sql.raw(condition)} order by id desc limit 8`;
  return random.pick((await query.execute(db)).rows);
}

export function openRecordFor(db, random, routeName) {
  const [, table, condition] = OPEN.find(([pattern]) => pattern.test(routeName)) ?? [];
  return table && rowWhere(db, random, table, condition);
}
