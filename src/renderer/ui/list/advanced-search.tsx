import {
  Box,
  Button,
  Group,
  MultiSelect,
  NumberInput,
  Select,
  SimpleGrid,
  TextInput,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ANY, type Filter } from './filter';

const FLAG_OPTIONS = [
  { value: ANY, label: 'Either' },
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

const PAST_DAYS = [
  { value: '7', label: 'Week' },
  { value: '30', label: 'Month' },
  { value: '91', label: 'Quarter' },
  { value: '365', label: 'Year' },
];

/** An address may ask for any number of days. */
const pastDaysWith = (days: string | undefined) =>
  !days || PAST_DAYS.some(({ value }) => value === days)
    ? PAST_DAYS
    : [{ value: days, label: `${days} days` }, ...PAST_DAYS];

export type FilterValues = Record<string, string | undefined>;

interface SearchProps {
  filters: Filter[];
  start: (key: string) => string | undefined;
  /** Above the buttons. */
  notice?: ReactNode;
  onSearch: (values: FilterValues) => void;
  onReset: () => void;
  onClose: () => void;
}

export function AdvancedSearch({
  filters,
  start,
  notice,
  onSearch,
  onReset,
  onClose,
}: SearchProps) {
  const [values, setValues] = useState<FilterValues>(
    Object.fromEntries(filters.map(({ key }) => [key, start(key)])),
  );
  const input = (filter: Filter) => {
    const { key, label } = filter;
    const set = (value: string | null) => setValues({ ...values, [key]: value ?? undefined });
    if (filter.type === 'flag') {
      return (
        <Select
          key={key}
          label={label}
          data={FLAG_OPTIONS}
          comboboxProps={{ withinPortal: false }}
          value={values[key] ?? filter.initial ?? ANY}
          onChange={set}
        />
      );
    }
    if (filter.type === 'pastDays') {
      return (
        <Select
          key={key}
          label={label}
          clearable
          data={pastDaysWith(start(key))}
          comboboxProps={{ withinPortal: false }}
          value={values[key] ?? null}
          onChange={set}
        />
      );
    }
    if (filter.type === 'choices') {
      return (
        <MultiSelect
          key={key}
          label={label}
          searchable
          data={filter.options}
          comboboxProps={{ withinPortal: false }}
          value={values[key]?.split(',').filter(Boolean) ?? []}
          onChange={(chosen) => set(chosen.join())}
        />
      );
    }
    if (filter.type === 'number') {
      return (
        <NumberInput
          key={key}
          label={label}
          hideControls
          allowNegative={false}
          value={values[key] ?? ''}
          onChange={(value) => set(String(value))}
        />
      );
    }
    return (
      <TextInput
        key={key}
        label={label}
        type={filter.type}
        value={values[key] ?? ''}
        onChange={(event) => set(event.currentTarget.value)}
      />
    );
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(values);
      }}
    >
      <SimpleGrid type="container" cols={{ base: 2, '480px': 3 }} spacing="sm">
        {filters.map(input)}
      </SimpleGrid>
      {notice && <Box mt="sm">{notice}</Box>}
      <Group gap={8} mt="md">
        <Button type="submit">Search</Button>
        <Button variant="default" onClick={onReset}>
          Reset
        </Button>
        <Button variant="default" ml="auto" onClick={onClose}>
          Close
        </Button>
      </Group>
    </form>
  );
}
