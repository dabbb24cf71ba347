import type { Migration } from '../schema-terms';

export const missions: Migration = (t) => [
  `create table mission_files (
    id ${t.id},
    plan_id integer not null references plans (id),
    upload_id integer not null references uploads (id),
    treatment_id integer references operations (id),
    name text not null,
    source text not null check (source in ('aircraft', 'drone', 'truck', 'drift')),
    swath_feet ${t.real} check (swath_feet > 0),
    started_at ${t.instant},
    ended_at ${t.instant},
    choices ${t.json} not null,
    summary ${t.json} not null,
    track_sha256 text,
    square_metres ${t.real} not null,
    geometry ${t.bytes} not null,
    twice ${t.bytes} not null,
    west ${t.real} not null,
    south ${t.real} not null,
    east ${t.real} not null,
    north ${t.real} not null,
    created_at ${t.instant} not null,
    created_by integer not null references users (id)
  )`,
  'create index mission_files_by_plan on mission_files (plan_id)',
  'create index mission_files_by_treatment on mission_files (treatment_id)',
  `create table mission_presets (
    id ${t.id},
    name text not null unique,
    choices ${t.json} not null
  )`,
  `create table plan_analyses (
    plan_id integer primary key references plans (id) on delete cascade,
    files_basis text not null,
    ground_basis text not null,
    analysis ${t.json} not null
  )`,
  `create table plan_follow_ups (
    follow_up_id integer primary key references plans (id) on delete cascade,
    plan_id integer not null references plans (id)
  )`,
  `create table gap_blocks (
    block_id integer primary key references sites (id) on delete cascade,
    whole_id integer references sites (id) on delete set null
  )`,
  `create table plan_control_sites (
    plan_id integer primary key references plans (id) on delete cascade,
    site_id integer not null references sites (id)
  )`,
];
