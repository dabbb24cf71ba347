import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  ErrorBar,
  Legend,
  Line,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { type Analysis, type AnalysisRow, GROUPING_LABELS } from '../../../contract/analysis';
import { RATE_METHOD_LABELS } from '../../../domain/statistics/infection-rate';
import { formatNumber } from '../../../domain/units';
import { AVERAGE, AXIS, BAR, GREY, LEGEND, RED, STILL, TEAL, TIP } from '../../ui/chart-style';

interface Props {
  analysis: Analysis;
  title: string;
  unit: string;
  decimals: number;
  /** Shown in place of the chart when no row has this figure. */
  needs: [keyof AnalysisRow, string];
  height?: number;
  children: ReactNode;
}

function Chart({
  analysis: { by, rows },
  title,
  unit,
  decimals,
  needs: [key, none],
  height = 190,
  children,
}: Props) {
  const show = (value: unknown): string =>
    Array.isArray(value) ? value.map(show).join(' to ') : formatNumber(Number(value), decimals);
  return (
    <section aria-label={title}>
      <Title order={2} size="h4">
        {title}{' '}
        <Text span c="dimmed">
          {unit}
        </Text>
      </Title>
      {rows.every((row) => row[key] === null) ? (
        <Text c="dimmed" py="md">
          {none}
        </Text>
      ) : (
        <ComposedChart
          responsive
          width="100%"
          height={height}
          data={rows}
          syncId="season"
          title={`${title}, by ${GROUPING_LABELS[by]}`}
        >
          <CartesianGrid vertical={false} stroke={AXIS.stroke} />
          <XAxis {...AXIS} dataKey="label" scale="band" />
          <YAxis {...AXIS} width={52} />
          <Tooltip
            {...TIP}
            formatter={show}
            labelFormatter={(label: ReactNode) => (by === 'week' ? <>Week {label}</> : label)}
          />
          <Legend {...LEGEND} />
          {children}
        </ComposedChart>
      )}
    </section>
  );
}

const limitsOf = ({ lower, upper }: AnalysisRow) =>
  lower === null || upper === null ? null : [lower, upper];
const reachOf = ({ rate, lower, upper }: AnalysisRow) =>
  rate === null || lower === null || upper === null
    ? [0, 0]
    : [Math.max(0, rate - lower), upper - rate];

/** A gap is a week without data. It is never joined across, nor drawn as zero. */
export default function Charts({ analysis }: { analysis: Analysis }) {
  const { by, year, method, pathogen } = analysis;
  const name = RATE_METHOD_LABELS[method];
  return (
    <>
      <Chart
        analysis={analysis}
        title="Abundance"
        unit={`a trap-night, by ${GROUPING_LABELS[by].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`}
        decimals={1}
        height={240}
        needs={['abundance', 'No traps were counted in these weeks.']}
      >
        <Bar
          {...BAR}
          dataKey="abundance"
          name={String(year)}
          fill={TEAL}
          minPointSize={(value) => (value === 0 ? 2 : 0)}
        />
        {by === 'week' ? (
          <Line {...AVERAGE} dataKey="average" name="Five-year average" />
        ) : (
          <Bar {...BAR} dataKey="average" name="Five-year average" fill={GREY} />
        )}
      </Chart>
      <Chart
        analysis={analysis}
        title={`${pathogen} infection rate`.trim()}
        unit={`per 1,000 (${name}), with skew-corrected 95% limits`}
        decimals={2}
        needs={['rate', 'No rate can be given for these weeks. The table says why.']}
      >
        {by === 'week' ? (
          <>
            <Bar {...BAR} dataKey={limitsOf} name="95% limits" fill="rgba(224,49,49,0.22)" />
            <Line
              {...STILL}
              dataKey="rate"
              name={name}
              stroke={RED}
              strokeWidth={2}
              dot={{ r: 2, fill: RED }}
            />
          </>
        ) : (
          <Bar {...BAR} dataKey="rate" name={name} fill={RED}>
            <ErrorBar {...STILL} dataKey={reachOf} stroke="var(--mantine-color-text)" />
          </Bar>
        )}
      </Chart>
      <Chart
        analysis={analysis}
        title="Vector index"
        unit={`infected mosquitoes a trap-night (${name})`}
        decimals={3}
        needs={['vectorIndex', 'It needs both trap counts and tested pools.']}
      >
        <Bar {...BAR} dataKey="vectorIndex" name="Vector index" fill="#9c36b5" />
      </Chart>
    </>
  );
}
