import { Box } from '@mantine/core';
import { type FieldValues, type FormField, visibleFields } from '../../../domain/forms/fields';
import { DynamicField } from './dynamic-field';

export interface DynamicFormProps {
  fields: readonly FormField[];
  values: FieldValues;
  errorOf: (key: string) => string | undefined;
  onChange: (values: FieldValues, key: string) => void;
}

const CHILD = { borderLeft: '2px solid var(--dipper-border)', paddingLeft: 12 };

/** Questions or settings, each as its display type. A child shows once its parent leads to it. */
export function DynamicForm({ fields, values, errorOf, onChange }: DynamicFormProps) {
  return visibleFields(fields, values).map((field) => (
    <Box key={field.key} style={field.parentKey ? CHILD : undefined}>
      <DynamicField
        field={field}
        value={values[field.key] ?? null}
        error={errorOf(field.key)}
        onChange={(value) => onChange({ ...values, [field.key]: value }, field.key)}
      />
    </Box>
  ));
}
