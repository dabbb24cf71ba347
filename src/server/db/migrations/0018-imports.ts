import type { Migration } from '../schema-terms';

export const imports: Migration = (t) => [
  `create table imported_rows (
    entity text not null,
    source_key text not null,
    record_id integer not null,
    record_version integer not null,
    import_batch_id integer not null references import_batches (id) on delete cascade,
    as_read ${t.json} not null,
    primary key (entity, source_key)
  )`,
  'create index imported_rows_by_record on imported_rows (entity, record_id)',
];
