import type { Migration } from '../schema-terms';
import { ALL, grant } from './grants';

const OWN_WORK = 'list add edit delete';
const OFFICE = { 2: ALL, 3: ALL, 12: ALL };
const RIGHTS = {
  operations: {
    ...OFFICE,
    4: `${OWN_WORK} csv pdf`,
    5: OWN_WORK,
    6: OWN_WORK,
    7: `${OWN_WORK} csv pdf`,
  },
  treatments: { ...OFFICE, 4: `${OWN_WORK} csv pdf`, 5: 'list', 6: OWN_WORK, 7: 'list' },
  activities: { 4: 'edit delete', 5: 'edit delete', 6: 'edit delete', 7: 'edit delete' },
};

const OFFERS = ['treatment', 'larval_surveillance', 'traps', 'landing_rate'];

export const fieldWork: Migration = (t) => {
  const detail = 'operation_id integer primary key references operations (id)';
  const weather = `wind_mph ${t.real} check (wind_mph >= 0), fahrenheit ${t.real}`;
  return [
    grant(RIGHTS),
    ...[...OFFERS, 'rain_collection'].map(
      (name) => `alter table site_types add column offers_${name} boolean not null default false`,
    ),
    `update site_types set ${OFFERS.map((name) => `offers_${name} = true`).join(', ')}
      where not is_alert and not is_obstruction`,
    "update site_types set offers_rain_collection = true where name = 'Standing water'",
    ...[
      'vehicle_id integer references vehicles (id)',
      `status text not null default 'running'
        check (status in ('running', 'pending', 'rejected', 'approved'))`,
      `decided_at ${t.instant}`,
      'decided_by integer references users (id)',
      "decision_reason text not null default ''",
    ].map((column) => `alter table activities add column ${column}`),
    'create index activities_by_start on activities (started_at, id)',
    'create index activities_by_status on activities (status, started_at)',
    `create table operations (
      id ${t.id},
      version integer not null default 1,
      kind text not null,
      activity_id integer references activities (id),
      user_id integer not null references users (id),
      site_id integer references sites (id),
      place_name text,
      started_at ${t.instant} not null,
      ended_at ${t.instant} check (ended_at >= started_at),
      day date not null,
      summary text not null,
      search_key text not null,
      comments text not null default '',
      reinspect_on date,
      chosen_reinspect_on date,
      due_before date,
      billable_minutes integer check (billable_minutes >= 0),
      created_at ${t.instant} not null,
      created_by integer not null references users (id),
      deleted_at ${t.instant},
      deleted_by integer references users (id),
      deleted_reason text not null default ''
    )`,
    'create index operations_by_site on operations (site_id, started_at)',
    'create index operations_by_activity on operations (activity_id)',
    'create index operations_by_user on operations (user_id, started_at)',
    'create index operations_by_start on operations (started_at, id)',
    'create index operations_by_day on operations (kind, day)',
    ...t.searchIndex('operations'),
    `create table treatments (
      ${detail},
      plan_id integer references plans (id),
      treatment_kind text not null check (treatment_kind in ('larvicide', 'adulticide')),
      method text not null check (method in ('hand', 'backpack', 'atv', 'truck', 'drone', 'aircraft')),
      standard_treatment_id integer references standard_treatments (id),
      applicator_id integer references users (id),
      applicator text not null,
      licence_number text not null,
      licence_expires_on date,
      uses_own_product boolean not null,
      stock_place_id integer references stock_places (id),
      equipment_id integer references equipment (id),
      target text not null,
      acres ${t.real} check (acres > 0),
      ${weather},
      wind_from text,
      justification text not null,
      off_label_reason text not null,
      residual_until date,
      warnings ${t.json} not null,
      stock_warnings ${t.json} not null
    )`,
    'create index treatments_by_plan on treatments (plan_id) where plan_id is not null',
    'create index treatments_by_residual on treatments (residual_until)',
    `create table treatment_products (
      id ${t.id},
      operation_id integer not null references treatments (operation_id),
      material_id integer not null references materials (id),
      material text not null,
      maker text not null,
      epa_number text not null,
      label ${t.json} not null,
      lot_id integer references stock_lots (id),
      lot text not null,
      quantity bigint check (quantity > 0),
      unit_id integer not null references units (id),
      rate ${t.real},
      rate_verdict text not null check (rate_verdict in ('within', 'below', 'above', 'unknown')),
      cost_cents bigint
    )`,
    'create index treatment_products_by_operation on treatment_products (operation_id)',
    'create index treatment_products_by_material on treatment_products (material_id)',
    `create table site_visits (
      ${detail},
      site_visit_type_id integer not null references site_visit_types (id),
      issue_type_id integer references issue_types (id),
      has_fish boolean not null,
      requests_fish boolean not null
    )`,
    `create table larval_inspections (
      ${detail},
      condition text not null,
      dips integer,
      positive_dips integer check (positive_dips <= dips),
      containers integer,
      positive_containers integer check (positive_containers <= containers),
      per_dip ${t.real},
      breeding_level_id integer references breeding_levels (id),
      action_taken text not null,
      sample_code text not null,
      sample_status text check (sample_status in ('awaiting', 'done')),
      identified_by integer references users (id)
    )`,
    'create index larval_samples on larval_inspections (sample_status) where sample_status is not null',
    `create table larval_counts (
      id ${t.id},
      operation_id integer not null references larval_inspections (operation_id),
      species_id integer references species (id),
      instar1 integer, instar2 integer, instar3 integer, instar4 integer, pupae integer
    )`,
    'create index larval_counts_by_operation on larval_counts (operation_id)',
    `create table landing_rates (
      ${detail},
      minutes ${t.real} not null check (minutes > 0),
      landings integer not null check (landings >= 0),
      per_minute ${t.real} not null,
      species_id integer references species (id),
      ${weather}
    )`,
    `create table rain_collections (
      ${detail},
      inches ${t.real} not null check (inches >= 0),
      overflowed boolean not null
    )`,
    `create table sample_pickups (
      ${detail},
      sample_type_id integer not null references sample_types (id),
      sample_code text not null,
      samples integer not null check (samples > 0),
      received_from text not null,
      testing_lab_id integer references testing_labs (id),
      kept_cold boolean not null
    )`,
    `create table impoundments (
      ${detail},
      pump_action text not null,
      water_level_feet ${t.real},
      pump_hours ${t.real},
      salinity_ppt ${t.real},
      oxygen_mg_per_litre ${t.real},
      water_fahrenheit ${t.real}
    )`,
    `create table trap_site_conditions (
      ${detail},
      is_suitable boolean not null,
      trap_condition_id integer references trap_conditions (id),
      cover text,
      has_standing_water boolean not null,
      has_competing_light boolean not null,
      ${weather}
    )`,
  ];
};
