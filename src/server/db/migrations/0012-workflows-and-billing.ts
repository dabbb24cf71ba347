import type { Migration } from '../schema-terms';
import { ALL, grant } from './grants';
import { listTerms } from './list-terms';

const OFFICE = { 2: ALL, 3: ALL, 12: ALL };
const WORK = 'list add edit status';
const RIGHTS = {
  workflows: { ...OFFICE, 4: ALL, 5: 'list', 6: WORK, 7: WORK },
  fish: { ...OFFICE, 4: 'list', 5: WORK, 6: WORK, 7: WORK },
  tires: { ...OFFICE, 5: 'list add edit', 6: 'list add edit' },
  customers: { ...OFFICE, 4: 'list' },
  invoices: OFFICE,
};

export const workflowsAndBilling: Migration = (t) => {
  const { list, text, word, whole, scaled, day, ref } = listTerms(t);
  const record = `id ${t.id},
      version integer not null default 1,
      name text not null,
      search_key text not null,
      sort_key ${t.sortKey} not null,
      notes text not null default '',
      created_at ${t.instant} not null,
      created_by integer not null references users (id)`;
  return [
    grant(RIGHTS),

    'alter table site_types add column floods_after_rain boolean not null default false',
    "update site_types set floods_after_rain = true where name in ('Standing water', 'Ditch')",
    `create table workflows (
      ${record},
      user_id integer not null references users (id),
      repeats text not null check (repeats in ('once', 'weekly')),
      occurrences integer check (occurrences between 1 and 100),
      starts_on date not null,
      due_on date,
      keeps_order boolean not null,
      rain_zone_id integer references zones (id) on delete set null,
      closed_on date,
      closed_by integer references users (id)
    )`,
    'create index workflows_of_user on workflows (user_id)',
    `create table workflow_action_types (
      workflow_id integer not null references workflows (id) on delete cascade,
      action_type_id integer not null references action_types (id),
      primary key (workflow_id, action_type_id)
    )`,
    `create table workflow_sites (
      workflow_id integer not null references workflows (id) on delete cascade,
      site_id integer not null references sites (id),
      position integer not null,
      primary key (workflow_id, site_id)
    )`,
    `create table workflow_rounds (
      workflow_id integer not null references workflows (id) on delete cascade,
      number integer not null,
      starts_on date not null,
      ends_on date,
      primary key (workflow_id, number)
    )`,

    list(
      'customers',
      text('code', 'contact_name', 'phone', 'email', 'billing_address', 'notes'),
      whole('terms_days'),
      day('billed_from'),
    ),
    'alter table sites add column customer_id integer references customers (id)',
    'create index sites_of_customer on sites (customer_id) where customer_id is not null',
    list(
      'price_schedules',
      word('kind'),
      scaled('price_cents'),
      day('effective_on', 'expires_on'),
      ref('customer', 'customers'),
      ref('action_type', 'action_types'),
      ref('equipment', 'equipment'),
      ref('material', 'materials'),
      ref('unit', 'units'),
    ),

    list('fish_tanks', text('location'), whole('gallons', 'fish_counted'), day('counted_on')),
    `create table fish_requests (
      ${record},
      status text not null check (status in ('requested', 'stocked', 'followedUp', 'cancelled')),
      site_id integer references sites (id),
      operation_id integer references operations (id),
      requester text not null,
      phone text not null,
      address text not null,
      handover text not null check (handover in ('delivery', 'pickUp')),
      fish_wanted integer,
      user_id integer references users (id),
      stocked_on date,
      stocked_by integer references users (id),
      fish_tank_id integer references fish_tanks (id),
      fish_stocked integer check (fish_stocked > 0),
      is_closed_water boolean,
      follow_up_due_on date,
      followed_up_on date,
      followed_up_by integer references users (id),
      outcome text check (outcome in ('thriving', 'few', 'gone', 'dry')),
      closing_notes text not null default ''
    )`,
    "create unique index fish_requests_waiting on fish_requests (site_id) where status = 'requested'",

    list(
      'tire_haulers',
      text('permit_number', 'contact_name', 'phone', 'email'),
      day('permit_expires_on'),
    ),
    `create table tire_collections (
      ${record},
      collected_on date not null,
      site_id integer references sites (id),
      generator text not null,
      address text not null,
      passenger_tires integer not null check (passenger_tires >= 0),
      truck_tires integer not null check (truck_tires >= 0),
      oversize_tires integer not null check (oversize_tires >= 0),
      tires_on_rims integer not null check (tires_on_rims >= 0),
      larvae text not null check (larvae in ('found', 'none', 'unchecked')),
      tire_hauler_id integer references tire_haulers (id),
      permit_number text not null,
      destination text not null,
      manifest_number text not null,
      fee_cents bigint check (fee_cents >= 0),
      customer_id integer references customers (id)
    )`,

    `create table invoices (
      ${record},
      customer_id integer not null references customers (id),
      status text not null check (status in ('draft', 'issued', 'paid', 'void')),
      serial integer unique,
      number text,
      bill_to text,
      issued_on date,
      due_on date,
      total_cents bigint not null default 0,
      paid_cents bigint not null default 0,
      credited_cents bigint not null default 0,
      void_reason text not null default '',
      mailed_at ${t.instant},
      mailed_to text,
      check (paid_cents + credited_cents <= total_cents)
    )`,
    'create index invoices_of_customer on invoices (customer_id)',
    `create table invoice_lines (
      id ${t.id},
      invoice_id integer not null references invoices (id) on delete cascade,
      kind text not null
        check (kind in ('labour', 'equipment', 'material', 'aerial', 'tires', 'other')),
      operation_id integer references operations (id),
      tire_collection_id integer references tire_collections (id) on delete set null,
      day date not null,
      place text not null,
      description text not null,
      quantity bigint not null,
      unit text not null,
      price_cents bigint not null,
      price_unit text not null,
      amount_cents bigint not null check (amount_cents >= 0)
    )`,
    'create index invoice_lines_of_invoice on invoice_lines (invoice_id)',
    // The database itself keeps a piece of work from standing on two live invoices.
    `create table billed_work (
      invoice_id integer not null references invoices (id) on delete cascade,
      operation_id integer unique references operations (id),
      tire_collection_id integer unique references tire_collections (id),
      check ((operation_id is null) <> (tire_collection_id is null))
    )`,
    'create index billed_work_of_invoice on billed_work (invoice_id)',
    `create table invoice_payments (
      id ${t.id},
      invoice_id integer not null references invoices (id),
      kind text not null check (kind in ('payment', 'credit')),
      day date not null,
      amount_cents bigint not null check (amount_cents > 0),
      method text,
      reference text not null,
      created_at ${t.instant} not null,
      created_by integer not null references users (id),
      reversed_at ${t.instant},
      reversal_reason text not null default ''
    )`,
    'create index invoice_payments_of_invoice on invoice_payments (invoice_id)',
  ];
};
