import { at, groupBy } from '../../domain/arrays';
import { InputError } from '../../domain/input-error';
import { describeFault } from '../../domain/row-fault';
import { infectionRate, perThousand } from '../../domain/statistics/infection-rate';
import { datesOfWeek, mmwrWeekOf } from '../../domain/statistics/mmwr';
import { count, nameSome, quoted, searchKey } from '../../domain/text';
import { asCount } from './cell-readers';
import { asDate } from './date-reader';
import { readTable, type ReadTable } from './read-table';
import { POOL_SIZE_HEADERS, RESULT_FIELD, TARGET_FIELD } from './result-fields';

const FIELDS = {
  date: {
    label: 'date',
    aliases: [
      ...['collection date', 'date collected', 'collected', 'collected on', 'date'],
      ...['sample date', 'trap date', 'test date', 'date tested'],
    ],
    isNeeded: true,
    read: asDate,
  },
  size: {
    label: 'pool size',
    aliases: POOL_SIZE_HEADERS,
    isNeeded: true,
    read: asCount,
  },
  result: { ...RESULT_FIELD, label: 'result' },
  target: TARGET_FIELD,
};
type Pools = ReadTable<typeof FIELDS>;

const HEADER =
  'mmwr_year,mmwr_week,week_start,week_end,pools,positive_pools,mosquitoes,' +
  'mir_per_1000,firth_per_1000,lower95_per_1000,upper95_per_1000';

/** Pools tested for two viruses would otherwise be counted twice. */
function ofOneTarget(rows: Pools['rows'], wanted: string | undefined): Pools['rows'] {
  const named = rows.flatMap(({ target }) => target?.toUpperCase() ?? []);
  const targets = [...groupBy(named, searchKey).values()].map((spellings) => at(spellings, 0));
  if (wanted === undefined && targets.length > 1)
    throw new InputError(`it has tests for ${nameSome(targets)}, so choose one with --target`);
  const own = rows.filter(({ target }) => !wanted || searchKey(target ?? '') === searchKey(wanted));
  if (wanted && own.length === 0) throw new InputError(`it has no tests for ${quoted(wanted)}`);
  return own;
}

function testedPools({ rows, faults, mapping, warnings }: Pools, target: string | undefined) {
  const pools = [];
  let undecided = 0;
  for (const { number, date, size, result } of ofOneTarget(rows, target)) {
    // An empty trap has a row in some files, but no pool.
    if (size === 0 || (size === null && result === null)) continue;
    if (result !== 'positive' && result !== 'negative') undecided++;
    else if (date && size) pools.push({ date, size, count: 1, positive: +(result === 'positive') });
    else
      faults.push({
        row: number,
        column: mapping[date ? 'size' : 'date'] ?? '',
        cause: 'it is empty',
      });
  }
  const [fault, ...others] = faults.sort((a, b) => a.row - b.row);
  if (fault) {
    const more = others.length > 0 ? ` (and ${count(others.length, 'more fault')})` : '';
    throw new InputError(describeFault(fault) + more);
  }
  if (undecided > 0) warnings.push(`Left out ${count(undecided, 'pool')} with no final result.`);
  if (pools.length === 0) warnings.push('The table has no tested pools.');
  return pools;
}

const tenDigits = (rate: number | null | undefined) => {
  const value = perThousand(rate);
  return value === null ? '' : Number(value.toPrecision(10));
};

/** From a table with a row a pool, the infection rate of each MMWR week that has any, as CSV. */
export async function weeklyRates(bytes: Uint8Array, target?: string) {
  const table = await readTable(bytes, FIELDS);
  if (table.unmapped.length > 0)
    throw new InputError(
      `it has no column for the ${nameSome(table.unmapped)}, so head its columns date, pool_size and result`,
    );
  const weeks = groupBy(
    testedPools(table, target),
    ({ date }) => datesOfWeek(mmwrWeekOf(date)).from,
  );
  const lines = [...weeks.keys()].sort().map((sunday) => {
    const [week, rate] = [mmwrWeekOf(sunday), infectionRate(weeks.get(sunday) ?? [])];
    return [
      ...[week.year, week.week, sunday, datesOfWeek(week).to],
      ...[rate?.pools, rate?.positivePools, rate?.mosquitoes],
      ...[rate?.mir, rate?.firth, rate?.lower, rate?.upper].map(tenDigits),
    ].join();
  });
  return { csv: [HEADER, ...lines].join('\n'), warnings: table.warnings };
}
