import {
  Box,
  Button,
  Checkbox,
  Group,
  MultiSelect,
  NumberInput,
  Popover,
  ScrollArea,
  Select,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconAdjustmentsHorizontal, IconChevronDown, IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { ListState } from './use-list-state';

interface Option {
  value: string;
  label: string;
}

/** Choices stand in the toolbar, unless they are `advanced`. The rest are in the advanced search. */
export type Filter = { key: string; label: string } & (
  | { type: 'choices'; options: Option[]; advanced?: boolean }
  | { type: 'pastDays' }
  | { type: 'flag'; initial?: 'true' }
  | { type: 'date' | 'number' | 'text' }
);

export type FiltersOf<L extends { filters: object }> = (Filter & { key: keyof L['filters'] })[];

const isInToolbar = (filter: Filter) => filter.type === 'choices' && !filter.advanced;

const ANY = 'any';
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

export function filterValue(filter: Filter, state: Pick<ListState, 'get'>): string | undefined {
  const value = state.get(filter.key) ?? (filter.type === 'flag' ? filter.initial : undefined);
  return value === ANY ? undefined : value;
}

export function ChoiceMenu({
  label,
  options,
  chosen,
  onChange,
  showCount = true,
}: {
  label: string;
  options: Option[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
  showCount?: boolean;
}) {
  const isOn = showCount && chosen.length > 0;
  return (
    <Popover position="bottom-start" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant={isOn ? 'light' : 'default'}
          fw={500}
          rightSection={<IconChevronDown size={14} />}
        >
          {isOn ? `${label}: ${chosen.length}` : label}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p={0}>
        <ScrollArea.Autosize mah={360}>
          <Checkbox.Group value={chosen} onChange={onChange} aria-label={label}>
            <Stack gap={10} p="sm">
              {options.map((option) => (
                <Checkbox
                  key={option.value}
                  size="xs"
                  styles={{ label: { fontSize: 13 } }}
                  {...option}
                />
              ))}
            </Stack>
          </Checkbox.Group>
        </ScrollArea.Autosize>
      </Popover.Dropdown>
    </Popover>
  );
}

type Values = Record<string, string | undefined>;

interface SearchProps {
  filters: Filter[];
  start: (key: string) => string | undefined;
  /** Above the buttons. */
  notice?: ReactNode;
  onSearch: (values: Values) => void;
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
  const [values, setValues] = useState<Values>(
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

export function Filters({ filters, state }: { filters: Filter[]; state: ListState }) {
  const [isOpen, setOpen] = useState(false);
  const search = useDebouncedCallback((text: string) => state.set({ search: text }), 200);
  const advanced = filters.filter((filter) => !isInToolbar(filter));
  const apply = (values: Values) => {
    state.set(values);
    setOpen(false);
  };
  const inUse = advanced.filter(({ key }) => state.get(key)).length;
  return (
    <>
      <TextInput
        type="search"
        aria-label="Search"
        placeholder="Search"
        w={220}
        styles={{ input: { height: 32, minHeight: 32 } }}
        leftSection={<IconSearch size={15} />}
        defaultValue={state.get('search')}
        onChange={(event) => search(event.currentTarget.value)}
      />
      {filters.map(
        (filter) =>
          filter.type === 'choices' &&
          isInToolbar(filter) &&
          filter.options.length > 0 && (
            <ChoiceMenu
              key={filter.key}
              label={filter.label}
              options={filter.options}
              chosen={state.get(filter.key)?.split(',') ?? []}
              onChange={(chosen) => state.set({ [filter.key]: chosen.join() })}
            />
          ),
      )}
      <Popover
        opened={isOpen}
        onChange={setOpen}
        position="bottom-start"
        width={advanced.length > 10 ? 560 : 380}
        shadow="md"
        trapFocus
        returnFocus
      >
        <Popover.Target>
          <Button
            display={advanced.length > 0 ? undefined : 'none'}
            variant={inUse ? 'light' : 'default'}
            fw={500}
            leftSection={<IconAdjustmentsHorizontal size={15} />}
            onClick={() => setOpen(!isOpen)}
          >
            {inUse ? `Advanced: ${inUse}` : 'Advanced'}
          </Button>
        </Popover.Target>
        <Popover.Dropdown>
          <AdvancedSearch
            filters={advanced}
            start={state.get}
            onSearch={apply}
            onReset={() => apply(Object.fromEntries(advanced.map(({ key }) => [key, undefined])))}
            onClose={() => setOpen(false)}
          />
        </Popover.Dropdown>
      </Popover>
    </>
  );
}
