import { Group, NativeSelect, TextInput } from '@mantine/core';
import { type DeclaredReport, REPORT_FILTERS, type ReportFilter } from '../../../contract/reports';
import { labelOptions } from '../../../domain/forms/fields';
import { monthOf, type Span, yearOf } from '../../../domain/spans';
import { isDay } from '../../../domain/time';
import { useOptions } from '../../ui/form/option-fields';
import { ChoiceMenu } from '../../ui/list/choice-menu';
import { useListState } from '../../ui/list/use-list-state';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';

function periodsOn(today: string): Record<string, Span> {
  const year = Number(today.slice(0, 4));
  const quarterStart = -((Number(today.slice(5, 7)) - 1) % 3);
  return {
    'This month': { ...monthOf(today), to: today },
    'Last month': monthOf(today, -1),
    'Last quarter': {
      from: monthOf(today, quarterStart - 3).from,
      to: monthOf(today, quarterStart - 1).to,
    },
    'This year': { ...yearOf(year), to: today },
    'Last year': yearOf(year - 1),
  };
}

function FilterMenu({ name }: { name: ReportFilter }) {
  const [filter, state, words] = [REPORT_FILTERS[name], useListState(), useWords()];
  // A report of the past is also about what has since been retired.
  const listed = useOptions('list' in filter ? filter.list : null).map(({ id, name: label }) => ({
    value: String(id),
    label,
  }));
  const options = 'labels' in filter ? labelOptions(filter.labels) : listed;
  const chosen = state.get(name)?.split(',') ?? [];
  if (options.length < 2 && chosen.length === 0) return null;
  return (
    <ChoiceMenu
      label={words(filter.label)}
      options={options}
      chosen={chosen}
      onChange={(ids) => state.set({ [name]: ids.join() })}
    />
  );
}

/** The dates and filters, which live in the address. */
export function useReportQuery({ span, filters }: DeclaredReport) {
  const [state, today] = [useListState(), useDates().today()];
  const to = state.get('to') ?? today;
  const from =
    state.get('from') ?? `${today.slice(0, 4)}-${span === 'year' ? '01' : today.slice(5, 7)}-01`;
  return { ...Object.fromEntries(filters.map((key) => [key, state.get(key)])), from, to };
}

export function ReportChoices({ report }: { report: DeclaredReport }) {
  const [state, query, periods] = [
    useListState(),
    useReportQuery(report),
    periodsOn(useDates().today()),
  ];
  const named = Object.entries(periods);
  const [current = ''] =
    named.find(([, one]) => one.from === query.from && one.to === query.to) ?? [];
  const date = (key: keyof Span, label: string) => (
    <TextInput
      // Choosing a period starts it afresh. Typing does not, or a half-typed year would be lost.
      key={`${key} ${state.get('period')}`}
      type="date"
      size="xs"
      label={label}
      defaultValue={query[key]}
      onChange={({ currentTarget: { value } }) =>
        isDay(value) && value >= '1900' && state.set({ ...query, [key]: value })
      }
    />
  );
  return (
    <Group px={20} pt={8} gap={8} align="end">
      <NativeSelect
        size="xs"
        label="Period"
        data={[...Object.keys(periods), { value: '', label: 'Other dates', disabled: true }]}
        value={current}
        onChange={({ currentTarget: { value } }) =>
          state.set({ ...periods[value], period: String(Number(state.get('period') ?? 0) + 1) })
        }
      />
      {date('from', 'From')}
      {date('to', 'To')}
      {report.filters.map((name) => (
        <FilterMenu key={name} name={name} />
      ))}
    </Group>
  );
}
