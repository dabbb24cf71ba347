import type { Migration } from '../schema-terms';
import { ALL, grant } from './grants';
import { commonColumns } from './list-terms';

const RIGHTS = {
  parcels: { 2: ALL, 3: ALL, 4: 'list', 5: 'list', 6: 'list', 7: 'list', 12: ALL },
  inspectionPlans: { 2: ALL, 3: ALL, 4: 'list', 5: 'list', 6: 'list csv', 12: ALL },
};

export const parcels: Migration = (t) => {
  const { spatial, authored } = commonColumns(t);
  const texts = [
    'apn',
    'address',
    'city',
    'state',
    'zip',
    'owner',
    'second_owner',
    'mailing_address',
  ];
  const property = `${texts.map((name) => `${name} text not null`).join(', ')},
    apn_key ${t.sortKey} not null, search_key ${t.sortKey} not null, has_pool boolean, ${spatial}`;
  return [
    grant(RIGHTS),
    `create table parcel_rolls (
      id ${t.id},
      name text not null,
      name_key text not null,
      state text not null check (state in ('staged', 'current', 'retired')),
      parcel_count integer not null,
      import_batch_id integer references import_batches (id),
      ${authored}
    )`,
    "create unique index parcel_rolls_one_current on parcel_rolls (name_key) where state = 'current'",
    `create table parcels (
      id ${t.id},
      roll_id integer not null references parcel_rolls (id),
      acres ${t.real} not null,
      ${property}
    )`,
    'create index parcels_by_apn on parcels (apn_key, id)',
    'create index parcels_by_address on parcels (search_key)',
    'create index parcels_by_roll on parcels (roll_id)',
    ...t.spatialIndex('parcels'),
    ...t.searchIndex('parcels'),
    `create table inspection_plans (
      id ${t.id},
      version integer not null default 1,
      name text not null,
      search_key text not null,
      sort_key ${t.sortKey} not null,
      status text not null check (status in ('planned', 'underWay', 'completed', 'cancelled')),
      pools_only boolean not null,
      due_on date,
      service_request_id integer references service_requests (id),
      notes text not null,
      ${authored},
      ${spatial}
    )`,
    `create table inspection_team_members (
      plan_id integer not null references inspection_plans (id) on delete cascade,
      user_id integer not null references users (id),
      primary key (plan_id, user_id)
    )`,
    `create table inspection_parcels (
      id ${t.id},
      plan_id integer not null references inspection_plans (id) on delete cascade,
      street_key ${t.sortKey} not null,
      ${property},
      unique (plan_id, apn_key)
    )`,
    'create index inspection_parcels_by_apn on inspection_parcels (apn_key)',
    `create table property_accesses (
      operation_id integer primary key references operations (id),
      inspection_parcel_id integer not null references inspection_parcels (id),
      entry text not null,
      reason text not null,
      found_breeding boolean not null,
      return_on date
    )`,
    'create index property_accesses_by_parcel on property_accesses (inspection_parcel_id)',
    'alter table abatement_notices add column names_owner boolean not null default false',
    'alter table abatement_notices add column inspection_parcel_id integer references inspection_parcels (id)',
  ];
};
