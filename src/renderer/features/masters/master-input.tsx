import { Checkbox, ColorInput, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MasterField } from '../../../contract/masters/declare';
import { ClockField, DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { MoneyField, NumberField } from '../../ui/form/number-field';
import { OptionField, type OptionList } from '../../ui/form/option-fields';
import { useWords } from '../../ui/use-words';

const SWATCHES = [
  '#1864ab',
  '#0b7285',
  '#2b8a3e',
  '#5c940d',
  '#e67700',
  '#c92a2a',
  '#a61e4d',
  '#862e9c',
  '#5f3dc4',
  '#495057',
];

interface Props {
  field: MasterField;
  value: unknown;
  error: ReactNode;
  onChange: (value: unknown) => void;
  where?: Parameters<typeof OptionField>[0]['where'];
}

/** The input for one plain field of a master list. */
export function MasterInput({ field, value, error, onChange, where }: Props) {
  const words = useWords();
  const frame = { label: words(field.label), description: field.help && words(field.help), error };
  const common = { ...frame, withAsterisk: field.required ?? false, onChange };
  const [text, number] = [value as string | null, typeof value === 'number' ? value : null];
  switch (field.type) {
    case 'text':
      return <FilteredInput {...common} validator={field.validator} value={text ?? ''} />;
    case 'notes':
      return (
        <Textarea
          {...common}
          autosize
          minRows={2}
          value={text ?? ''}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      );
    case 'whole':
    case 'number':
    case 'quantity':
      return <NumberField {...common} unit={field.unit} value={number} />;
    case 'money':
      return <MoneyField {...common} value={number} />;
    case 'limit':
      return (
        <div>
          <NumberField
            {...common}
            unit={field.unit}
            disabled={value === 'none'}
            placeholder={value === 'none' ? '' : 'Not entered'}
            value={number}
          />
          <Checkbox
            size="xs"
            mt={6}
            label="None on the label"
            aria-label={`${field.label}: none on the label`}
            checked={value === 'none'}
            onChange={(event) => onChange(event.currentTarget.checked ? 'none' : null)}
          />
        </div>
      );
    case 'flag':
      return (
        <Checkbox
          {...frame}
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case 'choice':
      return (
        <ChoiceField
          {...common}
          labels={field.labels}
          allowDeselect={!field.required}
          value={text}
        />
      );
    case 'ref':
      return (
        <OptionField
          {...common}
          label={field.label}
          list={field.list as OptionList}
          where={where}
          value={number}
        />
      );
    case 'date':
      return <DayField {...common} value={text} />;
    case 'clock':
      return <ClockField {...common} value={text} />;
    case 'colour':
      return (
        <ColorInput
          {...common}
          withPicker={false}
          withEyeDropper={false}
          swatches={SWATCHES}
          swatchesPerRow={10}
          closeOnColorSwatchClick
          value={text ?? ''}
          onChange={(colour) => onChange(colour || null)}
        />
      );
    default:
      return null;
  }
}
