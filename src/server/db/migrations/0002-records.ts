import type { Migration } from '../schema-terms';

export const records: Migration = (t) => [
  `create table audit_entries (
    id ${t.id},
    at ${t.instant} not null,
    user_id integer references users (id),
    entity text not null,
    entity_id integer,
    entity_version integer,
    import_batch_id integer,
    action text not null,
    subject text not null,
    search_key text not null,
    before ${t.json},
    after ${t.json}
  )`,
  ...t.searchIndex('audit_entries'),
  'create index audit_entries_by_time on audit_entries (at)',
  'create index audit_entries_by_record on audit_entries (entity, entity_id)',
  'create index audit_entries_by_import on audit_entries (import_batch_id) where import_batch_id is not null',
  'create table change_counter (id integer primary key check (id = 1), number integer not null)',
  'insert into change_counter (id, number) values (1, 0)',
  'create table changes (number integer primary key, entity text not null, entity_id integer)',
  'create index changes_by_entity on changes (entity, number)',
  `create table idempotency_keys (
    user_id integer not null references users (id),
    key text not null,
    fingerprint text not null,
    answer ${t.json},
    created_at ${t.instant} not null,
    primary key (user_id, key)
  )`,
  `create table counters (
    key text primary key,
    count integer not null,
    last_at ${t.instant} not null,
    expires_at ${t.instant} not null
  )`,
  `create table file_chunks (
    sha256 text not null,
    position integer not null,
    stored_at ${t.instant} not null,
    bytes ${t.bytes} not null,
    primary key (sha256, position)
  )`,
  `create table uploads (
    id ${t.id},
    name text not null,
    sha256 text not null,
    kept boolean not null default false,
    created_at ${t.instant} not null,
    created_by integer not null references users (id)
  )`,
  `create table import_batches (
    id ${t.id},
    kind text not null,
    sha256 text not null,
    upload_id integer references uploads (id),
    touched_at ${t.instant} not null,
    published_at ${t.instant}
  )`,
];
