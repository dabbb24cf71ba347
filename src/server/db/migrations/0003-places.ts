import type { Migration } from '../schema-terms';

export const places: Migration = (t) => {
  const box = ['west', 'south', 'east', 'north']
    .map((edge) => `${edge} ${t.real} not null`)
    .join(', ');
  const spatial = `${box}, geometry ${t.bytes} not null`;
  const searchable = `name text not null, search_key text not null, sort_key ${t.sortKey} not null`;
  const authored = `created_at ${t.instant} not null, created_by integer not null references users (id)`;
  return [
    `create table zones (
      id ${t.id},
      version integer not null default 1,
      ${searchable},
      parent_id integer references zones (id),
      active boolean not null default true,
      ${spatial}
    )`,
    ...t.spatialIndex('zones'),
    `create table basemap_features (
      id ${t.id},
      kind text not null,
      name text not null,
      geometry ${t.bytes} not null
    )`,
    `create table site_types (
      id ${t.id},
      kind text not null check (kind in ('point', 'block', 'line', 'route')),
      name text not null,
      active boolean not null default true,
      unique (kind, name)
    )`,
    `insert into site_types (id, kind, name) values
      (1, 'point', 'Standing water'), (2, 'point', 'Alert'), (3, 'point', 'Stormwater'),
      (4, 'point', 'Container'), (5, 'point', 'Obstructions'), (6, 'line', 'Ditch'),
      (7, 'block', 'Marsh'), (8, 'block', 'Agricultural'), (9, 'block', 'Residential'),
      (10, 'block', 'Woodland'), (11, 'block', 'Spray zone'),
      (12, 'route', 'Truck route'), (13, 'route', 'Roadside ditch route')`,
    ...t.resumeIds('site_types'),
    `create table site_sub_types (
      id ${t.id},
      site_type_id integer not null references site_types (id),
      name text not null,
      active boolean not null default true,
      unique (site_type_id, name)
    )`,
    `insert into site_sub_types (site_type_id, name) values
      (1, 'Pond'), (1, 'Swale'), (1, 'Pump'), (3, 'Catch basin'), (3, 'Retention pond'),
      (4, 'Tires'), (4, 'Swimming pool'), (7, 'Freshwater marsh'), (7, 'Salt marsh'),
      (7, 'Impoundment'), (8, 'Pasture'), (8, 'Grove'), (8, 'Row crop'), (9, 'Urban'),
      (9, 'Rural'), (10, 'Swamp'), (10, 'Flatwoods')`,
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
      active boolean not null default true,
      approval text check (approval in ('pending', 'approved', 'rejected')),
      submitted_at ${t.instant},
      submitted_by integer references users (id),
      decided_at ${t.instant},
      decided_by integer references users (id),
      decision_reason text not null default '',
      part_count integer not null,
      area_square_metres ${t.real} not null,
      length_metres ${t.real} not null,
      import_batch_id integer references import_batches (id),
      ${authored},
      ${spatial},
      check ((kind = 'block') = (approval is not null))
    )`,
    'create index sites_by_name on sites (kind, sort_key)',
    'create index sites_by_parent on sites (parent_id) where parent_id is not null',
    'create index sites_by_import on sites (import_batch_id) where import_batch_id is not null',
    ...t.spatialIndex('sites'),
    ...t.searchIndex('sites'),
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
