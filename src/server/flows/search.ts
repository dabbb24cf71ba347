import { sql } from 'kysely';
import { searchApi } from '../../contract/search';
import { whyNotOpen } from '../../domain/rights';
import { readSettings } from '../features/settings/queries';
import { handle } from '../http/endpoint';

const MOST_A_LIST = 5;

export const searchEndpoints = [
  handle(searchApi.find, async (call) => {
    const settings = await readSettings(call.db);
    const open = call.request.server.listings.filter(
      ({ list: { columns, page } }) =>
        'name' in columns &&
        (typeof page.access === 'string' || !whyNotOpen(call.actor, page.access, settings)),
    );
    const probes = open.map(
      ({ mayFind }, index) =>
        sql`union all select ${sql.lit(index)} where ${mayFind?.(call.db, call.query.search) ?? sql`true`}`,
    );
    const hits = await sql<{
      place: number;
    }>`select -1 as place ${sql.join(probes, sql` `)}`.execute(call.db);
    const places = new Set(hits.rows.map(({ place }) => place));
    const found = [];
    for (const { list, find } of open.filter((_, index) => places.has(index))) {
      for (const { id, name } of await find(call, call.query.search, settings, MOST_A_LIST))
        found.push({ id, name, list: list.path });
    }
    const isNumbered = ({ id }: { id: number }) => Number(String(id) === call.query.search);
    return found.sort((a, b) => isNumbered(b) - isNumbered(a));
  }),
];
