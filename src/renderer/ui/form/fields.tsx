import {
  MultiSelect,
  NumberInput,
  type NumberInputProps,
  Select,
  type SelectProps,
  Text,
  TextInput,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { fromWallClock, toWallClock } from '../../../domain/time';
import { useSettings } from '../../api/session';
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
export const labelOptions = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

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
}: Bound<number[]> & { records: readonly Named[] }) {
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

type NumberProps = Bound<number | null> & { unit?: string | undefined } & Pick<
    NumberInputProps,
    'allowNegative' | 'w' | 'flex' | 'onBlur' | 'placeholder' | 'decimalScale' | 'leftSection'
  >;

export function NumberField({ value = null, onChange, unit, ...props }: NumberProps) {
  // What is being typed, such as "-" or "1.", is kept until it stands for another number.
  const [typed, setTyped] = useState<string | number>('');
  const parse = (text: string | number) =>
    text === '' || Number.isNaN(Number(text)) ? null : Number(text);
  return (
    <NumberInput
      hideControls
      allowNegative={false}
      // A comma separates thousands here. Taking it for a point would turn 1,000 ft into 1 ft.
      allowedDecimalSeparators={['.']}
      rightSection={unit && <Text c="dimmed">{unit}</Text>}
      rightSectionWidth={unit && 20 + 7 * unit.length}
      value={parse(typed) === value ? typed : (value ?? '')}
      onChange={(text) => {
        setTyped(text);
        onChange(parse(text));
      }}
      {...props}
    />
  );
}

/** A calendar date, as yyyy-MM-dd. */
export function DayField({ value, onChange, ...props }: Bound<string | null>) {
  return (
    <TextInput
      type="date"
      max="2199-12-31"
      {...props}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value || null)}
    />
  );
}

/** An instant, typed and shown on the district's clock. */
export function TimeField({ value = null, onChange, ...props }: Bound<string | null>) {
  const { TIME_ZONE } = useSettings();
  const toClock = (instant: string | null) =>
    instant ? toWallClock(instant, TIME_ZONE).slice(0, 16).replace(' ', 'T') : '';
  // A year is typed a digit at a time, and must not be rewritten meanwhile.
  const [typed, setTyped] = useState({ text: toClock(value), value });
  return (
    <TextInput
      type="datetime-local"
      max="2199-12-31T23:59"
      value={typed.value === value ? typed.text : toClock(value)}
      onChange={({ currentTarget: { value: text } }) => {
        const instant = text ? fromWallClock(text, TIME_ZONE) : null;
        setTyped({ text, value: instant });
        onChange(instant);
      }}
      {...props}
    />
  );
}

export function TimeZoneField({ value, onChange, ...props }: Bound<string | null>) {
  const zones = [
    ...new Set([...(value ? [value] : []), ...Intl.supportedValuesOf('timeZone')]),
  ].sort();
  const data = zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      data={data}
      value={value}
      onChange={(zone) => onChange(zone)}
      {...props}
    />
  );
}
