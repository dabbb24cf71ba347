import { Anchor, Box, Paper, Text } from '@mantine/core';
import { type ComponentProps, lazy, Suspense } from 'react';
import { Link } from 'react-router';
import type { ReportFigure } from '../../../contract/core/report';
import { changeText, figureText } from '../../../contract/core/report-text';
import { screenOf } from './records-screen';

const LazyChart = lazy(() => import('./month-chart'));

export const Chart = (props: ComponentProps<typeof LazyChart>) => (
  <Suspense fallback={<Box h={200} />}>
    <LazyChart {...props} />
  </Suspense>
);

/** A figure that opens its records, with how it compares. */
export function Headline({ figure, unit = '' }: { figure: ReportFigure; unit?: string }) {
  const text = `${figureText(figure.value, figure.decimals, figure.unknown)} ${figure.value === null ? '' : unit}`;
  return (
    <div>
      <Anchor component={Link} to={screenOf(figure.records)} fz={26} fw={650} lh={1.25}>
        {text.trim()}
      </Anchor>
      <Text size="xs" c="dimmed">
        {changeText(figure)}
      </Text>
    </div>
  );
}

export const Card = ({ label, children }: { label: string; children: React.ReactNode }) => (
  <Paper withBorder p="sm" component="section" aria-label={label} miw={0}>
    {children}
  </Paper>
);
