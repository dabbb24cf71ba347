import { Text, TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { parseTypedNumber } from '../../../domain/inputs';
import { toDollars } from '../../../domain/money';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: number | null;
  onChange: (value: number | null) => void;
  unit?: string | undefined;
  allowNegative?: boolean;
  mostDecimals?: number;
}

/**
 * Every keystroke is kept. Dropping the ones that do not fit would turn "1/2" into 12, so text that
 * is no number is marked instead, and its form will not save.
 */
export function NumberField({
  value = null,
  onChange,
  unit,
  allowNegative = false,
  mostDecimals,
  error,
  onBlur,
  ...props
}: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState({ text: '', isLeft: false });
  const read = (text: string) => parseTypedNumber(text, { allowNegative, mostDecimals });
  const parsed = read(typed.text);
  const isCurrent = parsed.value === value && !props.disabled;
  const fault = isCurrent ? parsed.fault : null;
  useEffect(() => input.current?.setCustomValidity(fault ?? ''), [fault]);
  // On the way to -1 or 1,000 there is nothing to complain of yet.
  const isUnderWay = !typed.isLeft && /^-?\.?$|^[\d,]+,\d{0,2}$/.test(typed.text);
  return (
    <TextInput
      {...props}
      ref={input}
      inputMode={allowNegative ? 'text' : 'decimal'}
      autoComplete="off"
      rightSection={unit && <Text c="dimmed">{unit}</Text>}
      rightSectionWidth={unit && 20 + 7 * unit.length}
      value={isCurrent ? typed.text : (value ?? '')}
      error={(isUnderWay ? null : fault) ?? error}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped({ text, isLeft: false });
        onChange(read(text).value);
      }}
      onBlur={(event) => {
        setTyped({ ...typed, isLeft: true });
        onBlur?.(event);
      }}
    />
  );
}

/** Typed in dollars, and held in cents. */
export function MoneyField({ value = null, onChange, ...props }: Props) {
  return (
    <NumberField
      {...props}
      leftSection={<Text c="dimmed">$</Text>}
      mostDecimals={2}
      value={toDollars(value)}
      onChange={(dollars) => onChange(dollars === null ? null : Math.round(dollars * 100))}
    />
  );
}
