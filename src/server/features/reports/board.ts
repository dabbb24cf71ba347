import type { ReportChart, ReportFigure, ReportTable } from '../../../contract/core/report';
import { EARLIER_YEARS, recordsBehind } from '../../../contract/dashboard';
import { monthOf, yearsEarlier } from '../../../domain/spans';
import { meanOfKnown } from '../../../domain/statistics/percentile';
import { formatMonthName } from '../../../domain/time';
import { figureOver, figuresOver, type Gauge, readGauges } from '../dashboard/measures';
import { readApplications, usesOf } from './applications';
import { boardMap } from './board-map';
import { productTotals } from './product-use';
import type { Asked, Compile, Reading } from './report';
import { requestsByType } from './requests';
import { testTable } from './surveillance';

/** The twelve months that end with the report's last day. */
async function chartOf({ settings, today }: Reading, gauge: Gauge, { to }: Asked) {
  const whole = Array.from({ length: 12 }, (_, index) => monthOf(to, index - 11));
  const months = whole.with(11, { ...monthOf(to), to });
  const earlier: (number | null)[][] = [];
  for (let back = 1; back <= EARLIER_YEARS; back++) {
    const spans = months.map((month) => yearsEarlier(month, back));
    earlier.push(await figuresOver(gauge, spans, today));
  }
  return {
    title: gauge.label,
    decimals: gauge.decimals,
    labels: months.map(({ from }) => formatMonthName(from, settings)),
    series: [
      { name: 'The past twelve months', values: await figuresOver(gauge, months, today) },
      {
        name: 'Average of earlier years',
        values: months.map((_, index) => meanOfKnown(earlier.map((year) => year[index]))),
      },
    ],
  } satisfies ReportChart;
}

const only = (table: ReportTable, title: string, keys: string[]): ReportTable => ({
  ...table,
  title,
  note: '',
  columns: table.columns.filter(({ key }) => keys.includes(key)),
});

export const board: Compile = async (reading, asked) => {
  const { db, settings, now, today } = reading;
  const before = yearsEarlier(asked, 1);
  const gauges = await readGauges(db, now, settings.TIME_ZONE);
  const [figures, charts]: [ReportFigure[], ReportChart[]] = [[], []];
  for (const gauge of gauges.filter(({ key }) => key !== 'product')) {
    figures.push({
      label: gauge.label,
      decimals: gauge.decimals,
      value: await figureOver(gauge, asked, today),
      yearBefore: gauge.unknownIn?.(before) ? null : await figureOver(gauge, before, today),
      unknown: gauge.unknownIn?.(asked) ?? 0,
      records: recordsBehind(gauge, asked),
    });
    charts.push(await chartOf(reading, gauge, asked));
  }
  const requests = await requestsByType(reading, asked);
  const uses = usesOf(await readApplications(db, asked));
  const tests = await testTable(db, asked);
  const tables = [
    only(requests, 'Service requests', ['name', 'received', 'medianHours', 'closed', 'open']),
    { ...productTotals(uses, asked), title: 'Products applied' },
    only(tests, 'Samples tested', ['agent', 'source', 'species', 'tested', 'positive', 'rate']),
  ];
  return { figures, charts, tables, map: await boardMap(reading, asked, uses) };
};
