import type { Migration } from '../schema-terms';

const sitesOf = (kind: string, shape: string, type: string, columns: string) => `
  select s.id, s.name, t.name as site_type, z.name as zone, s.active, ${columns},
    ${shape}::geometry(${type}, 4326) as geom
  from sites s join site_types t on t.id = s.site_type_id left join zones z on z.id = s.zone_id
  where s.kind = '${kind}' and coalesce(s.import_batch_id, 0) not in
    (select id from import_batches where published_at is null)`;

const SITE_FACTS = 's.xref, s.address, s.next_due_on';
const treated = (kind: string) => `(select ST_Collect(p.geom) from sites p
  join plan_${kind}s l on l.${kind}_id = p.id
  where l.plan_id = t.plan_id${kind === 'block' ? ' and l.treated' : ''})`;

/** Each has joins, so PostgreSQL lets nobody write through it. None has a gate code or a resident. */
const VIEWS = {
  sites: sitesOf('point', 's.geom', 'Point', SITE_FACTS),
  site_lines: sitesOf('line', 'ST_Multi(s.geom)', 'MultiLineString', SITE_FACTS),
  blocks: sitesOf(
    'block',
    'ST_Multi(s.geom)',
    'MultiPolygon',
    's.approval, s.area_square_metres / 4046.8564224 as acres',
  ),
  treatments: `select p.id, o.id as treatment_id, o.day, o.started_at, o.site_id, t.plan_id,
      t.treatment_kind, t.method, t.target, t.acres, t.applicator, p.material as product,
      p.epa_number, p.quantity / 1e6::double precision as amount, u.symbol as unit,
      coalesce(s.geom, ST_CollectionExtract(${treated('block')}, 3),
        ST_CollectionExtract(${treated('route')}, 2))::geometry(Geometry, 4326) as geom
    from operations o join treatments t on t.operation_id = o.id
      join treatment_products p on p.operation_id = o.id join units u on u.id = p.unit_id
      left join sites s on s.id = o.site_id
    where o.deleted_at is null`,
};

export const running: Migration = (t) => [
  `create table backups (
    id ${t.id},
    started_at ${t.instant} not null,
    started_by integer references users (id),
    ended_at ${t.instant},
    file_name text not null,
    byte_count bigint,
    error text not null default '',
    removed_at ${t.instant}
  )`,
  `create table second_factors (
    user_id integer primary key references users (id) on delete cascade,
    secret text not null,
    last_step integer
  )`,
  ...t.withPostgis([
    'create schema gis',
    ...Object.entries(VIEWS).map(([name, query]) => `create view gis.${name} as ${query}`),
  ]),
];
