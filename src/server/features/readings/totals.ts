import { type RawBuilder, sql } from 'kysely';
import type { ReadingKind } from '../../../contract/readings';
import type { Position } from '../../../domain/geometry/types';
import { isOneOf } from '../../db/conditions';
import { matchesSearch } from '../../db/dialect';
import type { Db } from '../../db/tables';

interface Located {
  x: number;
  y: number;
  id: number;
  name: string;
  zoneId: number | null;
  subZoneId: number | null;
}

/** Puts each row of a query that is grouped by `site_id` at its site. */
export async function atSites<Totals>(
  db: Db,
  totals: RawBuilder<unknown>,
  { ids, search }: { ids?: number[] | undefined; search?: string | undefined },
) {
  const { rows } = await sql<Totals & Located>`
    select totals.*, sites.id, name, zone_id, sub_zone_id, (west + east) / 2 as x, (south + north) / 2 as y
    from (${totals}) as totals join sites on sites.id = totals.site_id
    where ${isOneOf('sites.id', ids)} and ${search ? matchesSearch(db, 'sites', search) : sql`true`}`.execute(
    db,
  );
  return rows.map((row) => Object.assign(row, { position: [row.x, row.y] as Position }));
}

/** The way to name and colour a value by the district's ranges. One between two is in the lower. */
export async function bandsOf(db: Db, measure: ReadingKind) {
  const { rows } = await sql<{ name: string; colour: string | null; leastValue: number }>`
    select name, colour, least_value from ranges where active and measure = ${measure}
    order by least_value desc`.execute(db);
  return (value: number) => {
    const range = rows.find(({ leastValue }) => value >= leastValue);
    return { band: range?.name ?? null, colour: range?.colour ?? null };
  };
}
