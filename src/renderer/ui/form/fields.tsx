import { MultiSelect, Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { timeZoneOptions } from '../../../contract/settings/district';
import { labelOptions } from '../../../domain/forms/fields';
import { useWords } from '../use-words';

/** Inputs whose values are what the contract takes: ids as numbers, and empty as null. */

interface Bound<Value> {
  label: string;
  value?: Value;
  onChange: (value: Value) => void;
  error?: ReactNode;
  description?: ReactNode;
  withAsterisk?: boolean;
  disabled?: boolean;
}

interface Named {
  id: number;
  name: string;
}

export const optionsOf = (records: readonly Named[]) =>
  records.map(({ id, name }) => ({ value: String(id), label: name }));
/** A map layer's features as the records of a picker. */
export const namesOf = (
  features: readonly { id: number; properties: { name: string } }[],
): Named[] =>
  features
    .map(({ id, properties }) => ({ id, name: properties.name }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

const MOST_OPTIONS_SHOWN = 60;

export function IdField({
  records,
  value,
  onChange,
  ...props
}: Bound<number | null> & { records: readonly Named[] } & Pick<SelectProps, 'placeholder'>) {
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      allowDeselect={!props.withAsterisk}
      nothingFoundMessage="No records available"
      data={optionsOf(records)}
      value={value ? String(value) : null}
      onChange={(chosen) => onChange(chosen ? Number(chosen) : null)}
      {...props}
      label={useWords()(props.label)}
    />
  );
}

export function IdsField({
  records,
  value = [],
  onChange,
  ...props
}: Bound<number[]> & { records: readonly Named[]; placeholder?: string }) {
  const distinct = [...new Map(records.map((record) => [record.id, record])).values()];
  return (
    <MultiSelect
      searchable
      hidePickedOptions
      selectFirstOptionOnChange
      placeholder="Type to add"
      nothingFoundMessage="No records available"
      limit={MOST_OPTIONS_SHOWN}
      data={optionsOf(distinct)}
      value={value.map(String)}
      onChange={(chosen) => onChange(chosen.map(Number))}
      {...props}
      label={useWords()(props.label)}
    />
  );
}

export function ChoiceField<Key extends string>({
  labels,
  onChange,
  ...props
}: Bound<Key | null> & { labels: Record<Key, string> } & Pick<
    SelectProps,
    'allowDeselect' | 'placeholder'
  >) {
  return (
    <Select
      allowDeselect={false}
      data={labelOptions(labels)}
      onChange={(key) => onChange(key as Key | null)}
      {...props}
    />
  );
}

export function TimeZoneField({ value, onChange, ...props }: Bound<string | null>) {
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      data={timeZoneOptions(value)}
      value={value}
      onChange={(zone) => onChange(zone)}
      {...props}
    />
  );
}
