import {
  Button,
  Checkbox,
  Input,
  MultiSelect,
  PasswordInput,
  Radio,
  Select,
  Stack,
  Textarea,
} from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense } from 'react';
import type { DisplayType, FieldValue, FormField } from '../../../domain/forms/fields';
import { FilteredInput } from '../form/filtered-input';
import { NumberField } from '../form/number-field';

interface Props {
  field: FormField;
  value: FieldValue;
  error: ReactNode;
  onChange: (value: FieldValue) => void;
}

const framing = ({ field, error }: Props) => ({
  label: field.label,
  description: field.help || undefined,
  withAsterisk: field.mandatory ?? false,
  error,
});
const common = (props: Props) => ({
  ...framing(props),
  disabled: props.field.disabled ?? false,
  onChange: props.onChange,
});
const textOf = ({ value }: Props) => (typeof value === 'string' ? value : null);
const listOf = ({ value }: Props) => (Array.isArray(value) ? value : []);

/** The options, and any earlier answer that is no longer among them. */
function choicesOf({ field: { options = [] }, value }: Props) {
  const withdrawn = [value]
    .flat()
    .filter(
      (item): item is string =>
        typeof item === 'string' && item !== '' && !options.some((option) => option.value === item),
    );
  return [...options, ...withdrawn.map((item) => ({ value: item, label: item }))];
}

function line(props: Props) {
  const { input, unit, validators } = props.field;
  if (input === 'number')
    return (
      <NumberField
        {...common(props)}
        unit={unit}
        allowNegative={unit === '°'}
        value={props.value as number | null}
      />
    );
  if (input === 'password')
    return (
      <PasswordInput
        {...common(props)}
        autoComplete="new-password"
        value={textOf(props) ?? ''}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      />
    );
  return (
    <FilteredInput {...common(props)} validator={validators?.[0]} value={textOf(props) ?? ''} />
  );
}

const paragraph = (props: Props, minRows: number) => (
  <Textarea
    {...common(props)}
    autosize
    minRows={minRows}
    maxRows={5}
    value={textOf(props) ?? ''}
    onChange={(event) => props.onChange(event.currentTarget.value)}
  />
);

const dropdown = (props: Props, searchable: boolean) => (
  <Select
    {...common(props)}
    searchable={searchable}
    selectFirstOptionOnChange
    allowDeselect={!props.field.mandatory}
    data={choicesOf(props)}
    value={textOf(props)}
  />
);

const boxes = (props: Props, Box: typeof Checkbox | typeof Radio) => (
  <Stack gap={8} my={6}>
    {choicesOf(props).map((option) => (
      <Box key={option.value} disabled={props.field.disabled ?? false} {...option} />
    ))}
  </Stack>
);

function checkbox(props: Props) {
  if (choicesOf(props).length > 0)
    return (
      <Checkbox.Group {...framing(props)} value={listOf(props)} onChange={props.onChange}>
        {boxes(props, Checkbox)}
      </Checkbox.Group>
    );
  const { withAsterisk, label, ...rest } = common(props);
  return (
    <Checkbox
      {...rest}
      label={withAsterisk ? `${label} *` : label}
      checked={props.value === true}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />
  );
}

/** Calendars and time zones are a fifth of the public form's script, and few questions need them. */
const DateQuestion = lazy(async () => ({
  default: (await import('./date-question')).DateQuestion,
}));

const dated = (props: Props) => (
  <Suspense fallback={<div aria-busy />}>
    <DateQuestion {...common(props)} displayType={props.field.displayType} value={textOf(props)} />
  </Suspense>
);

const link = ({ field }: Props) => (
  <Input.Wrapper description={field.help || undefined}>
    <Button
      component="a"
      href={field.disabled ? undefined : field.link}
      disabled={field.disabled ?? false}
      target="_blank"
      rel="noreferrer"
      variant="default"
      rightSection={<IconExternalLink size={15} />}
    >
      {field.label}
    </Button>
  </Input.Wrapper>
);

const CONTROLS: Record<DisplayType, (props: Props) => ReactNode> = {
  text: line,
  textbox: (props) => paragraph(props, 1),
  textarea: (props) => paragraph(props, 3),
  select: (props) => dropdown(props, false),
  selectbox: (props) => dropdown(props, true),
  radiobutton: (props) => (
    <Radio.Group {...framing(props)} value={textOf(props)} onChange={props.onChange}>
      {boxes(props, Radio)}
    </Radio.Group>
  ),
  checkbox,
  multiselectbox: (props) => (
    <MultiSelect
      {...common(props)}
      searchable
      hidePickedOptions
      data={choicesOf(props)}
      value={listOf(props)}
    />
  ),
  date: dated,
  datetime: dated,
  calendar: dated,
  button: link,
};

export const DynamicField = (props: Props) => CONTROLS[props.field.displayType](props);
