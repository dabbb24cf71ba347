import type { Migration } from '../schema-terms';

const ALL = 'list add edit delete csv pdf status';
const READ = 'list csv pdf';
const WRITE = 'list add edit delete csv pdf';
const OPERATIONS = {
  map: 'list',
  sites: ALL,
  routes: ALL,
  planRequests: ALL,
  plans: ALL,
  exports: ALL,
  overlays: ALL,
  activities: ALL,
};
const ONLOOKER = {
  map: 'list',
  sites: READ,
  routes: 'list',
  plans: READ,
  overlays: 'list',
  activities: 'list add',
};

/** The super admin's group holds every right without rows, so a new module never shuts it out. */
const RIGHTS: Record<number, Record<string, string>> = {
  2: { ...OPERATIONS, settings: ALL },
  3: OPERATIONS,
  4: {
    ...OPERATIONS,
    sites: WRITE,
    routes: WRITE,
    planRequests: WRITE,
    overlays: WRITE,
    activities: 'list add',
  },
  5: { ...ONLOOKER, planRequests: 'list' },
  6: { ...ONLOOKER, sites: 'list add edit', planRequests: 'list add edit', exports: 'list' },
  7: { ...ONLOOKER, planRequests: 'list add' },
  12: { ...OPERATIONS, settings: ALL },
};

const rightRows = Object.entries(RIGHTS).flatMap(([group, modules]) =>
  Object.entries(modules).flatMap(([module, rights]) =>
    rights.split(' ').map((right) => `(${group}, '${module}', '${right}')`),
  ),
);

export const people: Migration = (t) => [
  ...t.prepare,
  `create table district (
    id integer primary key check (id = 1),
    version integer not null default 1,
    is_demo boolean not null,
    created_at ${t.instant} not null
  )`,
  `create table settings (name text primary key, value ${t.json} not null)`,
  `create table access_groups (
    id ${t.id},
    version integer not null default 1,
    name text not null unique,
    is_super_admin boolean not null default false,
    is_admin boolean not null default false,
    active boolean not null default true
  )`,
  `insert into access_groups (id, name, is_super_admin, is_admin) values
    (1, 'Super admin', true, true), (2, 'Administrator', false, true),
    (3, 'Supervisor', false, true), (4, 'Planner', false, false),
    (5, 'Dispatcher', false, false), (6, 'Technician', false, false),
    (7, 'Lab', false, false), (12, 'System user', false, true)`,
  ...t.resumeIds('access_groups'),
  `create table access_group_rights (
    access_group_id integer not null references access_groups (id) on delete cascade,
    module text not null,
    right_name text not null
      check (right_name in ('list', 'add', 'edit', 'delete', 'csv', 'pdf', 'status')),
    primary key (access_group_id, module, right_name)
  )`,
  `insert into access_group_rights (access_group_id, module, right_name) values ${rightRows.join(', ')}`,
  `create table users (
    id ${t.id},
    version integer not null default 1,
    username text not null,
    username_key text not null unique,
    password_hash text not null,
    first_name text not null,
    last_name text not null,
    access_group_id integer not null references access_groups (id),
    active boolean not null default true,
    created_at ${t.instant} not null
  )`,
  `create table sessions (
    token_hash text primary key,
    user_id integer not null references users (id),
    created_at ${t.instant} not null,
    last_used_at ${t.instant} not null
  )`,
  `create table action_types (
    id ${t.id},
    name text not null unique,
    active boolean not null default true
  )`,
  `insert into action_types (name) values ('Inspection'), ('Larviciding'), ('Adulticiding'),
    ('Trapping'), ('Service requests'), ('Treatment planning'), ('Laboratory'), ('Maintenance'),
    ('Office')`,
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
];
