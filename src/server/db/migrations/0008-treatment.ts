import type { Migration } from '../schema-terms';
import { commonColumns } from './list-terms';

const KIND_AND_METHOD = `
  kind text not null check (kind in ('larvicide', 'adulticide')),
  method text not null check (method in ('hand', 'backpack', 'atv', 'truck', 'drone', 'aircraft'))`;

export const treatment: Migration = (t) => [
  `create table activities (
    id ${t.id},
    version integer not null default 1,
    user_id integer not null references users (id),
    action_type_id integer not null references action_types (id),
    hour_type text not null check (hour_type in ('regular', 'overtime', 'holiday')),
    notes text not null,
    started_at ${t.instant} not null,
    ended_at ${t.instant} check (ended_at >= started_at)
  )`,
  'create index activities_by_user on activities (user_id, started_at)',
  'create unique index activities_one_running on activities (user_id) where ended_at is null',
  `create table plans (
    id ${t.id},
    version integer not null default 1,
    name text not null,
    search_key text not null,
    sort_key ${t.sortKey} not null,
    status text not null check (status in
      ('draft', 'scheduled', 'postponed', 'partlyTreated', 'completed', 'cancelled')),
    status_reason text not null default '',
    ${KIND_AND_METHOD},
    material_id integer references materials (id),
    rate ${t.real} check (rate > 0),
    equipment_id integer references equipment (id),
    swath_feet ${t.real} check (swath_feet > 0),
    scheduled_at ${t.instant},
    applicator_id integer references users (id),
    applicator text not null,
    applicator_email text not null default '',
    licence_number text not null default '',
    licence_expires_on date,
    uses_own_product boolean not null default false,
    postponements integer not null default 0,
    is_public boolean not null,
    notes text not null,
    created_at ${t.instant} not null,
    created_by integer not null references users (id)
  )`,
  'create index plans_by_status on plans (status)',
  ...t.searchIndex('plans'),
  `create table plan_blocks (
    plan_id integer not null references plans (id) on delete cascade,
    block_id integer not null references sites (id),
    treated boolean not null default false,
    primary key (plan_id, block_id)
  )`,
  'create index plan_blocks_by_block on plan_blocks (block_id)',
  `create table plan_routes (
    plan_id integer not null references plans (id) on delete cascade,
    route_id integer not null references sites (id),
    primary key (plan_id, route_id)
  )`,
  'create index plan_routes_by_route on plan_routes (route_id)',
  `create table plan_areas (
    plan_id integer primary key references plans (id) on delete cascade,
    basis text not null,
    square_metres ${t.real} not null,
    geometry ${t.bytes} not null
  )`,
  `create table treated_grounds (
    id ${t.id},
    plan_id integer not null references plans (id) on delete cascade,
    site_id integer not null references sites (id),
    ${commonColumns(t).spatial},
    unique (plan_id, site_id)
  )`,
  ...t.spatialIndex('treated_grounds'),
  `create table plan_requests (
    id ${t.id},
    version integer not null default 1,
    block_id integer not null references sites (id),
    activity_id integer references activities (id),
    plan_id integer references plans (id) on delete set null,
    status text not null check (status in ('pending', 'approved', 'rejected', 'planned', 'treated')),
    alert_message text not null,
    created_at ${t.instant} not null,
    created_by integer not null references users (id),
    decided_at ${t.instant},
    decided_by integer references users (id),
    decision_reason text not null default ''
  )`,
  'create index plan_requests_by_block on plan_requests (block_id, id)',
  `create unique index plan_requests_one_open on plan_requests (block_id)
    where status in ('pending', 'approved', 'planned')`,
  `create table exports (
    id ${t.id},
    format text not null,
    file_name text not null,
    subject text not null,
    search_key text not null,
    sha256 text not null,
    byte_count integer not null,
    basis text not null,
    ${KIND_AND_METHOD},
    job_number integer,
    buffer_feet ${t.real} not null,
    square_metres ${t.real} not null,
    warnings ${t.json} not null,
    treatment_on date,
    is_unchecked boolean not null default true,
    draft_as_of ${t.instant},
    created_at ${t.instant} not null,
    created_by integer not null references users (id)
  )`,
  ...t.searchIndex('exports'),
  `create table export_plans (
    export_id integer not null references exports (id),
    plan_id integer not null references plans (id),
    primary key (export_id, plan_id)
  )`,
  'create index export_plans_by_plan on export_plans (plan_id)',
  `create table export_sites (
    export_id integer not null references exports (id),
    site_id integer not null references sites (id),
    site_version integer not null,
    primary key (export_id, site_id)
  )`,
  `create table export_exclusions (
    export_id integer not null references exports (id),
    overlay_feature_id integer not null references overlay_features (id),
    buffer_feet ${t.real} not null,
    primary key (export_id, overlay_feature_id)
  )`,
];
