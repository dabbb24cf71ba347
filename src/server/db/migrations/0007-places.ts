import type { Migration } from '../schema-terms';
import { commonColumns } from './list-terms';

export const places: Migration = (t) => {
  const { box, spatial, searchable, authored } = commonColumns(t);
  return [
    `create table basemap_features (
      id ${t.id},
      kind text not null,
      name text not null,
      geometry ${t.bytes} not null
    )`,
    `create table sites (
      id ${t.id},
      version integer not null default 1,
      kind text not null check (kind in ('point', 'block', 'line', 'route')),
      ${searchable},
      site_type_id integer not null references site_types (id),
      site_sub_type_id integer references site_sub_types (id),
      zone_id integer references zones (id),
      sub_zone_id integer references zones (id),
      parent_id integer references sites (id),
      comments text not null default '',
      alert_message text not null default '',
      answers ${t.json} not null default '[]',
      active boolean not null default true,
      approval text check (approval in ('pending', 'approved', 'rejected')),
      submitted_at ${t.instant},
      submitted_by integer references users (id),
      decided_at ${t.instant},
      decided_by integer references users (id),
      decision_reason text not null default '',
      xref text,
      vector_surv_code text,
      address text not null default '',
      habitat_id integer references site_properties (id),
      land_use_id integer references site_properties (id),
      water_origin_id integer references site_properties (id),
      population_id integer references populations (id),
      water_id integer references waters (id),
      is_waters_of_us boolean not null default false,
      acres ${t.real} check (acres >= 0),
      height_feet ${t.real} check (height_feet >= 0),
      access_notes text not null default '',
      gate_code text not null default '',
      priority_rank integer not null default 2 check (priority_rank between 1 and 3),
      inspection_days integer,
      next_due_on date,
      technician_id integer references users (id),
      billable boolean not null default false,
      part_count integer not null,
      area_square_metres ${t.real} not null,
      length_metres ${t.real} not null,
      import_batch_id integer references import_batches (id),
      ${authored},
      ${spatial},
      check ((kind = 'block') = (approval is not null))
    )`,
    // The columns after the id let a list be filtered and counted without reading its rows.
    `create index sites_by_name on sites (kind, sort_key, id, active, import_batch_id, site_type_id,
      site_sub_type_id, zone_id, sub_zone_id, priority_rank, next_due_on, technician_id)`,
    `create index points_and_lines_by_name on sites (sort_key, id, kind, active, import_batch_id)
      where kind not in ('block', 'route')`,
    'create index sites_by_id on sites (kind, id)',
    'create index sites_by_creation on sites (kind, created_at, id)',
    'create index sites_by_due_date on sites (kind, next_due_on, id)',
    `create index sites_due_by_zone on sites ((coalesce(sub_zone_id, zone_id)), next_due_on)
      where next_due_on is not null`,
    `create index sites_due_by_technician on sites (technician_id, next_due_on)
      where technician_id is not null`,
    'create index sites_by_priority on sites (kind, priority_rank, id)',
    'create index sites_by_type on sites (site_type_id, kind, active, import_batch_id)',
    'create unique index sites_by_xref on sites (xref) where xref is not null',
    `create unique index sites_by_vector_surv_code on sites (vector_surv_code)
      where vector_surv_code is not null`,
    'create index sites_by_parent on sites (parent_id) where parent_id is not null',
    'create index sites_by_import on sites (import_batch_id) where import_batch_id is not null',
    ...t.spatialIndex('sites'),
    ...t.searchIndex('sites'),
    `create table former_shapes (
      id ${t.id},
      site_id integer not null references sites (id) on delete cascade,
      replaced_at ${t.instant} not null,
      ${spatial}
    )`,
    'create index former_shapes_by_site on former_shapes (site_id, replaced_at)',
    `create table site_counts (
      kind text not null,
      site_type_id integer not null references site_types (id) on delete cascade,
      active boolean not null,
      import_batch_id integer not null,
      total integer not null,
      primary key (kind, site_type_id, active, import_batch_id)
    )`,
    `create table flagged_sites (
      site_id integer not null references sites (id) on delete cascade,
      site_flag_id integer not null references site_flags (id),
      primary key (site_id, site_flag_id)
    )`,
    'create index flagged_sites_by_flag on flagged_sites (site_flag_id, site_id)',
    `create table addresses (
      id ${t.id},
      site_id integer unique references sites (id) on delete cascade,
      address text not null,
      search_key ${t.sortKey} not null,
      ${spatial}
    )`,
    'create index addresses_by_start on addresses (search_key)',
    ...t.spatialIndex('addresses'),
    ...t.searchIndex('addresses'),
    `create table block_omitted_sites (
      block_id integer not null references sites (id),
      site_id integer not null references sites (id),
      primary key (block_id, site_id)
    )`,
    `create table block_routes (
      block_id integer not null references sites (id),
      route_id integer not null references sites (id),
      primary key (block_id, route_id)
    )`,
    'create index block_routes_by_route on block_routes (route_id)',
    `create table overlays (
      id ${t.id},
      version integer not null default 1,
      ${searchable},
      is_exclusion boolean not null,
      buffer_feet ${t.real} not null check (buffer_feet >= 0),
      active boolean not null,
      locked boolean not null default false,
      feature_count integer not null,
      import_batch_id integer references import_batches (id),
      ${authored},
      ${box}
    )`,
    ...t.searchIndex('overlays'),
    `create table overlay_features (
      id ${t.id},
      overlay_id integer not null references overlays (id) on delete cascade,
      name text not null,
      buffer_feet ${t.real} not null check (buffer_feet >= 0),
      ${spatial}
    )`,
    'create index overlay_features_by_overlay on overlay_features (overlay_id, buffer_feet)',
    ...t.spatialIndex('overlay_features'),
  ];
};
