import { type RawBuilder, sql } from 'kysely';
import { poolMapLayer, type ReadingKind, readingsApi } from '../../../contract/readings';
import { round } from '../../../domain/units';
import { orPastWeek } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { type Caller, handle } from '../../http/endpoint';
import { found } from '../../records/refusal';
import { isListedPool } from '../pools/queries';
import { districtDay, readSettings, todayOf } from '../settings/queries';
import { selectAnySites } from '../sites/queries';
import { type FieldReading, fieldTable, fieldTotals } from './field-readings';
import { pointsOf } from './points';
import { atSites, bandsOf } from './totals';
import { trapTable, trapTotals } from './trap-counts';

async function layerOf(
  { db, now, query, reply }: Caller & { query: Parameters<typeof atSites>[2] },
  kind: ReadingKind,
  totals: RawBuilder<unknown>,
) {
  const bandOf = await bandsOf(db, kind);
  const sites = await atSites<{ value: number; records: number }>(db, totals, query);
  // The largest go last, so that they are drawn on top.
  sites.sort((a, b) => a.value - b.value);
  // Each feature is made of just the contract's fields, so the check of every one can be spared.
  reply.type('application/json').serializer(JSON.stringify);
  return pointsOf(now, sites, ({ name, value, records, zoneId, subZoneId }) => {
    const { band, colour } = bandOf(value);
    return { name, value: round(value, 4), records, band, colour, zoneId, subZoneId };
  });
}

async function siteName(db: Db, id: number): Promise<string> {
  return found(await selectAnySites(db).where('sites.id', '=', id).executeTakeFirst(), 'site', id)
    .name;
}

const fieldEndpoints = (kind: FieldReading) => [
  handle(readingsApi[kind].layer, async (call) =>
    layerOf(call, kind, fieldTotals(kind, call.query, await districtDay(call.db, call.now))),
  ),
  handle(readingsApi[kind].details, async (call) => {
    const [{ db, params }, settings] = [call, await readSettings(call.db)];
    const namesSpecies = kind !== 'landingRate' || settings.LANDING_RATE_VALIDATION;
    const filters = { ...call.query, siteIds: [params.id] };
    const table = await fieldTable(db, kind, filters, todayOf(call, settings), namesSpecies);
    return { site: await siteName(db, params.id), ...table };
  }),
];

export const readingEndpoints = [
  handle(readingsApi.trapCount.layer, async (call) => {
    const settings = await readSettings(call.db);
    return layerOf(call, 'trapCount', trapTotals(call.query, settings, todayOf(call, settings)));
  }),
  handle(readingsApi.trapCount.details, async (call) => {
    const [{ db, params }, settings] = [call, await readSettings(call.db)];
    const filters = { ...call.query, siteIds: [params.id] };
    const table = await trapTable(db, filters, settings, todayOf(call, settings));
    return { site: await siteName(db, params.id), ...table };
  }),
  ...(['larvalCount', 'landingRate', 'rain'] as const).flatMap(fieldEndpoints),
  handle(poolMapLayer, async ({ db, now, query }) => {
    const tally = (status: string) => sql`sum(case when status = ${status} then 1 else 0 end)`;
    const totals = sql`select site_id, count(*) as pools, sum(size) as mosquitoes,
        ${tally('positive')} as positive, ${tally('negative')} as negative
      from samples join pools on sample_id = samples.id
      where ${isListedPool(orPastWeek(query), await districtDay(db, now))} group by site_id`;
    type Totals = Record<'pools' | 'mosquitoes' | 'positive' | 'negative', number>;
    const sites = await atSites<Totals>(db, totals, query);
    return pointsOf(
      now,
      sites.sort((a, b) => a.positive - b.positive),
      (site) => site,
    );
  }),
];
