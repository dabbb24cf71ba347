import type { Migration } from '../schema-terms';
import { ALL, READ } from './grants';
import { listTerms } from './list-terms';

const WRITE = 'list add edit delete csv pdf';
const OPERATIONS = {
  map: 'list',
  dashboards: 'list',
  sites: ALL,
  routes: ALL,
  contacts: ALL,
  tracking: 'list add',
  planRequests: ALL,
  plans: ALL,
  exports: ALL,
  overlays: ALL,
  activities: ALL,
  stock: ALL,
  reconciliations: ALL,
  upkeep: ALL,
};
const LISTS = [
  'zones',
  'siteLists',
  'surveillanceLists',
  'requestLists',
  'fleet',
  'materials',
  'laboratoryLists',
  'officeLists',
  'prices',
  'questions',
];
const each = (modules: string[], rights: string) =>
  Object.fromEntries(modules.map((module) => [module, rights]));
const ADMINISTRATION = {
  ...OPERATIONS,
  ...each([...LISTS, 'users', 'accessGroups', 'mail', 'audit', 'settings'], ALL),
};
const ONLOOKER = {
  map: 'list',
  sites: READ,
  routes: 'list',
  contacts: 'list add edit',
  tracking: 'list add',
  plans: READ,
  overlays: 'list',
  activities: 'list add',
};

/** The super admin's group holds every right without rows, so a new module never shuts it out. */
const RIGHTS: Record<number, Record<string, string>> = {
  2: ADMINISTRATION,
  3: {
    ...OPERATIONS,
    ...each([...LISTS, 'users', 'audit'], READ),
    ...each(['fleet', 'materials', 'officeLists'], ALL),
  },
  4: {
    ...OPERATIONS,
    sites: WRITE,
    routes: WRITE,
    planRequests: WRITE,
    overlays: WRITE,
    stock: 'list add csv pdf',
    reconciliations: WRITE,
    upkeep: WRITE,
    activities: 'list add',
    ...each(['zones', 'fleet', 'materials', 'prices'], READ),
  },
  5: { ...ONLOOKER, planRequests: 'list', requestLists: 'list' },
  6: {
    ...ONLOOKER,
    sites: 'list add edit',
    planRequests: 'list add edit',
    exports: 'list',
    fleet: 'list',
    materials: 'list',
    stock: 'list add',
    reconciliations: 'list add edit pdf',
    upkeep: 'list add edit',
  },
  7: { ...ONLOOKER, planRequests: 'list add', surveillanceLists: ALL, laboratoryLists: ALL },
  12: { ...ADMINISTRATION, globalSettings: ALL },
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
    secret text not null,
    logo_sha256 text,
    rezone_after_id integer,
    created_at ${t.instant} not null
  )`,
  `create table settings (name text primary key, value ${t.json} not null)`,
  `create table access_groups (
    id ${t.id},
    version integer not null default 1,
    name text not null,
    search_key text not null,
    sort_key ${t.sortKey} not null,
    description text not null default '',
    is_super_admin boolean not null default false,
    is_admin boolean not null default false,
    approves_activities boolean not null default false,
    approves_reconciliations boolean not null default false,
    is_system_user boolean not null default false,
    requires_second_factor boolean not null default false,
    active boolean not null default true
  )`,
  listTerms(t).seed('access_groups', 'id, description', [
    ['Super admin', 1, 'Holds every right, always'],
    ['Administrator', 2, 'Sets up people, lists and settings'],
    ['Supervisor', 3, 'Approves blocks, requests, activities and counts'],
    ['Planner', 4, 'Draws blocks, builds plans and exports their files'],
    ['Dispatcher', 5, "Takes residents' requests"],
    ['Technician', 6, 'Inspects and treats sites'],
    ['Lab', 7, 'Identifies and tests samples'],
    ['System user', 12, 'Looks after the system and its outside services'],
  ]),
  'update access_groups set is_super_admin = true where id = 1',
  'update access_groups set is_admin = true where id in (1, 2, 3, 12)',
  'update access_groups set approves_activities = true where id in (1, 2, 3, 12)',
  'update access_groups set approves_reconciliations = true where id in (1, 2, 3)',
  'update access_groups set is_system_user = true where id = 12',
  ...t.resumeIds('access_groups'),
  `create table access_group_rights (
    access_group_id integer not null references access_groups (id) on delete cascade,
    module text not null,
    right_name text not null
      check (right_name in ('list', 'add', 'edit', 'delete', 'csv', 'pdf', 'status')),
    primary key (access_group_id, module, right_name)
  )`,
  `insert into access_group_rights (access_group_id, module, right_name) values ${rightRows.join(', ')}`,
  `create table access_group_columns (
    access_group_id integer not null references access_groups (id) on delete cascade,
    list text not null,
    column_key text not null,
    primary key (access_group_id, list, column_key)
  )`,
  `create table users (
    id ${t.id},
    version integer not null default 1,
    username text not null,
    username_key text not null unique,
    password_hash text,
    name text not null,
    search_key text not null,
    sort_key ${t.sortKey} not null,
    first_name text not null,
    last_name text not null,
    email text not null,
    phone text not null,
    manager_id integer references users (id),
    licence_number text not null,
    licence_expires_on date,
    last_sign_in_at ${t.instant},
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
  `create table password_links (
    token_hash text primary key,
    user_id integer not null references users (id),
    expires_at ${t.instant} not null
  )`,
  `create table user_preferences (
    user_id integer not null references users (id),
    name text not null,
    value ${t.json} not null,
    primary key (user_id, name)
  )`,
];
