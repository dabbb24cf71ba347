import { TextInput, type TextInputProps } from '@mantine/core';
import { useContext, useState } from 'react';
import { fromWallClock, toWallClock } from '../../../domain/time';
import { TimeZoneContext } from './time-zone';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: string | null;
  onChange: (value: string | null) => void;
}

/** The browser's own date or time box, which gives nothing at all for a date that never was. */
function NativeField({ value, onChange, error, ...props }: Props) {
  const [isBad, setBad] = useState(false);
  return (
    <TextInput
      {...props}
      value={value ?? ''}
      error={
        isBad && !value ? `Please enter a valid ${props.type === 'time' ? 'time' : 'date'}` : error
      }
      onChange={(event) => onChange(event.currentTarget.value || null)}
      onBlur={(event) => setBad(event.currentTarget.validity.badInput)}
    />
  );
}

/** A calendar date, as yyyy-MM-dd. */
export const DayField = (props: Props) => <NativeField type="date" max="2199-12-31" {...props} />;

export const ClockField = (props: Props) => <NativeField type="time" {...props} />;

/** An instant, typed and shown on the district's clock. */
export function TimeField({ value = null, onChange, ...props }: Props) {
  const timeZone = useContext(TimeZoneContext);
  const toClock = (instant: string | null) =>
    instant && toWallClock(instant, timeZone).slice(0, 16).replace(' ', 'T');
  // A year is typed a digit at a time, and must not be rewritten meanwhile.
  const [typed, setTyped] = useState({ text: toClock(value), value });
  return (
    <NativeField
      {...props}
      type="datetime-local"
      max="2199-12-31T23:59"
      value={typed.value === value ? typed.text : toClock(value)}
      onChange={(text) => {
        const instant = text && fromWallClock(text, timeZone);
        setTyped({ text, value: instant });
        onChange(instant);
      }}
    />
  );
}
