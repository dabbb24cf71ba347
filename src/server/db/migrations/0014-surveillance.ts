import type { Migration } from '../schema-terms';
import { ALL, grant, READ } from './grants';
import { commonColumns } from './list-terms';

/** By module, the rights of the groups that every district starts with. */
const RIGHTS: Record<string, Record<number, string>> = {
  traps: { 2: ALL, 3: ALL, 4: READ, 5: 'list', 6: 'list add edit delete', 7: ALL, 12: ALL },
  laboratory: { 2: ALL, 3: ALL, 4: READ, 5: 'list add', 6: 'list add', 7: ALL, 12: ALL },
  positives: { 2: ALL, 3: ALL, 4: ALL, 5: 'list', 6: 'list edit', 7: ALL, 12: ALL },
  analysis: { 2: READ, 3: READ, 4: READ, 7: READ, 12: READ },
};

export const surveillance: Migration = (t) => {
  const versioned = `id ${t.id}, version integer not null default 1`;
  const { searchable: named } = commonColumns(t);
  const ofSample = 'sample_id integer primary key references samples (id) on delete cascade';
  return [
    grant(RIGHTS),
    `create table trap_collections (
      ${versioned},
      status text not null check (status in ('uncollected', 'awaiting', 'identified', 'cancelled')),
      site_id integer not null references sites (id),
      trap_type_id integer not null references trap_types (id),
      lure_type_id integer references lure_types (id),
      traps integer not null check (traps >= 0),
      placed_at ${t.instant},
      placed_on date,
      placed_by integer references users (id),
      collected_at ${t.instant},
      collected_on date check (collected_on >= placed_on),
      collected_by integer references users (id),
      mmwr_year integer,
      mmwr_week integer,
      nights integer check (nights >= 0),
      trap_condition_id integer references trap_conditions (id),
      is_malfunction boolean not null default false,
      identified_by integer references users (id),
      trap_nights integer not null default 0,
      females integer,
      males integer,
      sends_to_vector_surv boolean not null default true,
      notes text not null default ''
    )`,
    'create index trap_collections_by_site on trap_collections (site_id, collected_on)',
    'create index trap_collections_by_status on trap_collections (status, collected_on)',
    // These two hold all that a map or a chart adds up, so that neither reads the rows.
    `create index trap_collections_by_day on trap_collections
      (collected_on, id, trap_nights, site_id, trap_type_id, females)`,
    `create index trap_collections_by_week on trap_collections
      (mmwr_year, mmwr_week, id, trap_nights, site_id, trap_type_id, females, males)`,
    `create table trap_counts (
      collection_id integer not null references trap_collections (id) on delete cascade,
      species_id integer not null references species (id),
      males integer, mixed integer, unfed integer, blood_fed integer, gravid integer,
      females integer not null check (females >= 0),
      primary key (collection_id, species_id)
    )`,
    'create index trap_counts_by_species on trap_counts (species_id, collection_id, females, males)',
    `create table trap_operations (
      operation_id integer primary key references operations (id),
      collection_id integer not null references trap_collections (id)
    )`,
    'create index trap_operations_by_collection on trap_operations (collection_id)',
    `create table samples (
      ${versioned},
      ${named},
      source text not null check (source in ('mosquito', 'sentinel', 'carcass')),
      year integer not null,
      number integer not null,
      status text not null
        check (status in ('unsent', 'pending', 'inconclusive', 'negative', 'positive')),
      species_id integer references species (id),
      site_id integer references sites (id),
      longitude ${t.real},
      latitude ${t.real} check ((latitude is null) = (longitude is null)),
      collected_on date not null,
      testing_lab_id integer references testing_labs (id),
      sent_on date,
      notes text not null default '',
      unique (source, year, number)
    )`,
    'create index samples_by_day on samples (source, collected_on, id)',
    'create index samples_by_status on samples (status, source)',
    'create index samples_by_site on samples (site_id)',
    ...t.searchIndex('samples'),
    `create table pools (
      ${ofSample},
      collection_id integer references trap_collections (id),
      trap_type_id integer references trap_types (id),
      size integer not null check (size > 0),
      mmwr_year integer not null,
      mmwr_week integer not null
    )`,
    'create index pools_by_collection on pools (collection_id)',
    'create index pools_by_week on pools (mmwr_year, mmwr_week)',
    `create table sentinel_flocks (
      ${versioned},
      ${named},
      site_id integer not null references sites (id),
      year integer not null,
      notes text not null
    )`,
    `create table sentinel_bands (
      flock_id integer not null references sentinel_flocks (id) on delete cascade,
      band text not null,
      primary key (flock_id, band)
    )`,
    `create table sentinel_samples (
      ${ofSample},
      flock_id integer not null references sentinel_flocks (id),
      band text not null
    )`,
    'create index sentinel_samples_by_flock on sentinel_samples (flock_id, band)',
    `create table dead_birds (
      ${ofSample},
      address text not null,
      caller text not null,
      phone text not null,
      surrounding_id integer references surroundings (id),
      condition text not null check (condition in ('fresh', 'decomposed', 'notFound')),
      service_request_id integer references service_requests (id),
      submission_code text not null
    )`,
    `create table sample_tests (
      id ${t.id},
      sample_id integer not null references samples (id),
      pathogen_id integer not null references pathogens (id),
      testing_method_id integer not null references testing_methods (id),
      tested_on date not null,
      value ${t.real},
      result text not null check (result in ('pending', 'inconclusive', 'negative', 'positive')),
      is_final boolean not null
    )`,
    'create index sample_tests_by_sample on sample_tests (sample_id, pathogen_id, is_final, result)',
    `create table positive_responses (
      ${versioned},
      sample_id integer not null references samples (id),
      pathogen_id integer not null references pathogens (id),
      testing_method_id integer not null references testing_methods (id),
      tested_on date not null,
      status text not null check (status in ('open', 'completed', 'withdrawn')),
      radius_miles ${t.real} not null check (radius_miles > 0),
      due_on date,
      assignee_id integer references users (id),
      adult_response text,
      adulticide_locations text not null default '',
      adulticided_on date,
      completed_on date,
      notes text not null default '',
      unique (sample_id, pathogen_id)
    )`,
    'create index positive_responses_by_day on positive_responses (tested_on, id)',
    'alter table plan_requests add column response_id integer references positive_responses (id)',
    'create index plan_requests_by_response on plan_requests (response_id) where response_id is not null',
    `create table column_mappings (purpose text primary key, mapping ${t.json} not null)`,
  ];
};
