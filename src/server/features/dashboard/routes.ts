import { dashboardApi, EARLIER_YEARS, type Measure } from '../../../contract/dashboard';
import { whyNotOpen } from '../../../domain/rights';
import { monthsOf, yearOf, yearsEarlier } from '../../../domain/spans';
import { handle } from '../../http/endpoint';
import { invalidField } from '../../records/refusal';
import { readSettings, todayOf } from '../settings/queries';
import { figureOver, figuresOver, readGauges } from './measures';

const yearIn = (day: string) => Number(day.slice(0, 4));
const downFrom = (latest: number, earliest: number) =>
  Array.from({ length: Math.max(1, latest - earliest + 1) }, (_, back) => latest - back);

export const dashboardEndpoints = [
  handle(dashboardApi.get, async (call) => {
    const settings = await readSettings(call.db);
    const today = todayOf(call, settings);
    const year = call.query.year ?? yearIn(today);
    if (year > yearIn(today)) throw invalidField('year', 'That year has not begun');
    const soFar = { ...yearOf(year), ...(year === yearIn(today) && { to: today }) };
    const gauges = (await readGauges(call.db, call.now, settings.TIME_ZONE)).filter(
      ({ module }) => !whyNotOpen(call.actor, { module, right: 'list' }, settings),
    );
    const measures: Measure[] = [];
    for (const gauge of gauges) {
      const years: Measure['years'] = [];
      const first = Math.max(year - EARLIER_YEARS, yearIn(gauge.since ?? today));
      for (const own of downFrom(year, first)) {
        const months = await figuresOver(gauge, monthsOf(own), today);
        const toDate = await figureOver(gauge, yearsEarlier(soFar, year - own), today);
        const unknown = monthsOf(own).map((month) => gauge.unknownIn?.(month) ?? 0);
        years.push({ year: own, months, unknown, toDate });
      }
      const wasUsed = years.some(({ months, unknown }) => [...months, ...unknown].some(Boolean));
      if (gauge.key !== 'product' || wasUsed) measures.push({ ...gauge, years });
    }
    const earliest = Math.min(year, ...gauges.map(({ since }) => yearIn(since ?? today)));
    return { year, through: soFar.to, years: downFrom(yearIn(today), earliest), measures };
  }),
];
