import { Box, Group, NativeSelect, SegmentedControl, Text } from '@mantine/core';
import { lazy, Suspense } from 'react';
import {
  type Analysis,
  analysisApi,
  analysisColumns,
  GROUPING_LABELS,
  SEX_LABELS,
} from '../../../contract/analysis';
import { labelOptions } from '../../../domain/forms/fields';
import { RATE_METHOD_LABELS } from '../../../domain/statistics/infection-rate';
import { mmwrWeekOf } from '../../../domain/statistics/mmwr';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { ChoiceMenu } from '../../ui/list/choice-menu';
import { useZoneFilter } from '../../ui/list/common-filters';
import { ExportMenu } from '../../ui/list/export-menu';
import { useListState } from '../../ui/list/use-list-state';
import { Page, Scroll } from '../../ui/page';
import { SmallTable } from '../../ui/small-table';
import { Failure, Waiting } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { useSpeciesFilter, useTrapTypeFilter } from '../traps/filters';
import { VectorSurvButton } from './vectorsurv-dialog';

const Charts = lazy(() => import('./charts'));

const ASKED = ['year', 'fromWeek', 'toWeek', 'by', 'sex', 'pathogenId', 'method'];
const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => String(from + index));

function AnalysisTable({ analysis }: { analysis: Analysis }) {
  const [{ day }, words] = [useDates(), useWords()];
  const columns = analysisColumns(analysis).map(({ label, value, decimals, time }) => ({
    label: words(label),
    isFigure: decimals !== undefined,
    cell(row: Analysis['rows'][number]) {
      const cell = value(row);
      if (typeof cell === 'number') return formatNumber(cell, decimals);
      return (
        <span style={{ whiteSpace: label === 'Note' ? 'normal' : 'nowrap' }}>
          {cell && time ? day(cell) : cell}
        </span>
      );
    },
  }));
  return <SmallTable label="Analysis" rows={analysis.rows} columns={columns} />;
}

export function AnalysisScreen() {
  const [state, words, thisYear] = [
    useListState(),
    useWords(),
    mmwrWeekOf(useDates().today()).year,
  ];
  const filters = [useZoneFilter(), useSpeciesFilter(), useTrapTypeFilter()];
  const pathogens = optionsOf(useOptions('pathogens'));
  const keys = [...ASKED, ...filters.map(({ key }) => key)];
  const query = Object.fromEntries(keys.map((key) => [key, state.get(key)]));
  const { data, error, refetch, isFetching } = useApi(analysisApi.get, { query });
  const isTable = state.get('view') === 'Table';
  const select = (
    key: keyof Analysis | 'sex',
    label: string,
    options: (string | { value: string; label: string })[],
  ) => (
    <NativeSelect
      size="xs"
      label={label}
      data={options}
      value={state.get(key) ?? (key === 'sex' ? 'females' : String(data?.[key as 'year'] ?? ''))}
      onChange={({ currentTarget }) => state.set({ [key]: currentTarget.value })}
    />
  );
  return (
    <Page
      title="Surveillance analysis"
      actions={
        <>
          <SegmentedControl
            aria-label="View"
            data={['Charts', 'Table']}
            value={isTable ? 'Table' : 'Charts'}
            onChange={(view) => state.set({ view })}
          />
          <ExportMenu routes={analysisApi.exports} query={query} />
          <VectorSurvButton />
        </>
      }
    >
      <Group px={20} pt={8} gap={8} align="end" aria-busy={isFetching}>
        {select(
          'by',
          'By',
          labelOptions(GROUPING_LABELS).map((option) => ({
            ...option,
            label: words(option.label),
          })),
        )}
        {select(
          'year',
          'Season',
          numbers(data?.firstYear ?? thisYear, Math.max(thisYear, data?.year ?? 0)).reverse(),
        )}
        {select('fromWeek', 'From week', numbers(1, 53))}
        {select('toWeek', 'To week', numbers(1, 53))}
        {select('sex', 'Counting', labelOptions(SEX_LABELS))}
        {select(
          'pathogenId',
          'Agent',
          data?.pathogenId ? pathogens : [{ value: '', label: 'None tested' }, ...pathogens],
        )}
        {select('method', 'Method', labelOptions(RATE_METHOD_LABELS))}
        {filters.map(({ key, label, options }) => (
          <ChoiceMenu
            key={key}
            label={words(label)}
            options={options}
            chosen={state.get(key)?.split(',') ?? []}
            onChange={(ids) => state.set({ [key]: ids.join() })}
          />
        ))}
      </Group>
      {error ? (
        <Box p={20}>
          <Failure onRetry={error.status === 400 ? undefined : refetch}>{error.detail}</Failure>
        </Box>
      ) : (
        <Scroll>
          <Suspense fallback={<Waiting />}>
            {!data ? (
              <Waiting />
            ) : isTable ? (
              <AnalysisTable analysis={data} />
            ) : (
              <Charts analysis={data} />
            )}
          </Suspense>
          <Text size="xs" c="dimmed">
            Broken traps, uncounted catches and pools without a final result are left out. A blank
            is no data, which is not zero. Compare like trap types only.
          </Text>
        </Scroll>
      )}
    </Page>
  );
}
