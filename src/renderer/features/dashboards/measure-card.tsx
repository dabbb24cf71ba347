import { Anchor, Group, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { figureText } from '../../../contract/core/report-text';
import { type Dashboard, type Measure, recordsBehind } from '../../../contract/dashboard';
import { at, sum } from '../../../domain/arrays';
import { monthsOf, type Span, yearOf, yearsEarlier } from '../../../domain/spans';
import { meanOfKnown } from '../../../domain/statistics/percentile';
import { formatMonthName } from '../../../domain/time';
import { useSettings } from '../../api/session';
import { SmallTable } from '../../ui/small-table';
import { Card, Chart, Headline } from '../reports/figures';
import { screenOf } from '../reports/records-screen';

type Year = Measure['years'][number];

interface Props {
  title: string;
  measure: Measure;
  dashboard: Dashboard;
  isTable: boolean;
  /** Beside the title. */
  children?: ReactNode;
}

export function MeasureCard({ title, measure, dashboard, isTable, children }: Props) {
  const [settings, navigate] = [useSettings(), useNavigate()];
  const { year, through } = dashboard;
  const { years, decimals, unit } = measure;
  const [current, earlier] = [at(years, 0), years.slice(1)];
  const soFar = { ...yearOf(year), to: through };
  const labels = monthsOf(year).map(({ from }) => formatMonthName(from, settings));
  const screenFor = (span: Span) => screenOf(recordsBehind(measure, span));
  const link = (value: number | null, unknown: number, span: Span) =>
    (value !== null || unknown > 0) && (
      <Anchor component={Link} to={screenFor(span)}>
        {figureText(value, decimals, unknown)}
      </Anchor>
    );
  const unknownIn = (own: Year) => sum(own.unknown.slice(0, Number(through.slice(5, 7))));
  const average = {
    name: earlier.length === 1 ? String(year - 1) : `Average of ${earlier.length} earlier years`,
    values: labels.map((_, month) =>
      earlier.some(({ unknown }) => unknown[month])
        ? null
        : meanOfKnown(earlier.map(({ months }) => months[month])),
    ),
  };
  const series = [{ name: String(year), values: current.months }, ...(earlier[0] ? [average] : [])];
  const figure = {
    ...{ label: title, decimals, records: recordsBehind(measure, soFar) },
    ...{ value: current.toDate, unknown: unknownIn(current) },
    yearBefore: earlier[0] && unknownIn(earlier[0]) === 0 ? earlier[0].toDate : null,
  };
  return (
    <Card label={title}>
      <Group justify="space-between" wrap="nowrap" mih={30}>
        <Title order={2} size="h4">
          {title}
        </Title>
        {children}
      </Group>
      <Headline figure={figure} unit={unit} />
      {isTable ? (
        <SmallTable
          label={`${title}, by month`}
          rows={years}
          columns={[
            { label: 'Year', cell: (own) => own.year },
            ...labels.map((label, month) => ({
              label,
              isFigure: true,
              cell: (own: Year) =>
                link(
                  own.months[month] ?? null,
                  at(own.unknown, month),
                  at(monthsOf(own.year), month),
                ),
            })),
            {
              label: through === yearOf(year).to ? 'Whole year' : 'To this day',
              isFigure: true,
              cell: (own) => link(own.toDate, unknownIn(own), yearsEarlier(soFar, year - own.year)),
            },
          ]}
        />
      ) : (
        <Chart
          chart={{ title, labels, decimals, series }}
          onBar={(month) => void navigate(screenFor(at(monthsOf(year), month)))}
        />
      )}
    </Card>
  );
}
