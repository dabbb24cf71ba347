import { TextInput, type TextInputProps } from '@mantine/core';
import { useState } from 'react';
import {
  collapseSpaces,
  formatPhone,
  mayType,
  type ValidatorName,
  VALIDATORS,
} from '../../../domain/inputs';

const KEYBOARDS: Partial<Record<ValidatorName, TextInputProps['inputMode']>> = {
  numeric: 'numeric',
  email: 'email',
  phone: 'tel',
  url: 'url',
};

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  validator?: ValidatorName | undefined;
  value?: string;
  onChange: (value: string) => void;
}

/** A line of text that turns away what could never be valid, says why, and is tidied on leaving. */
export function FilteredInput({ validator, value = '', onChange, error, ...props }: Props) {
  const [refusal, setRefusal] = useState<string | null>(null);
  return (
    <TextInput
      {...props}
      inputMode={validator && KEYBOARDS[validator]}
      value={value}
      error={refusal ?? error}
      onChange={({ currentTarget: { value: text } }) => {
        // Text that is already wrong can always be changed, or it could never be put right.
        const isRefused = validator && !mayType(validator, text) && mayType(validator, value);
        setRefusal(isRefused ? VALIDATORS[validator].message : null);
        if (!isRefused) onChange(text);
      }}
      onBlur={() => {
        const tidy =
          validator === 'phone' ? formatPhone(value.trim()) : validator && collapseSpaces(value);
        if (tidy !== undefined && tidy !== value) onChange(tidy);
      }}
    />
  );
}
