import { Anchor, Autocomplete, Group, Input, Select, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import type { ImportPreview, ImportRequest } from '../../../contract/imports';
import { count } from '../../../domain/text';
import { Section } from '../../ui/page';
import type { ImportState } from './use-import-source';

export type Choices = Pick<ImportRequest, 'mapping' | 'values' | 'createMissing'>;
export type WizardState = ImportState<Choices, ImportPreview>;
type Field = ImportPreview['fields'][number];

/** The file is read again when the value is picked or left, and not for each letter. */
function SameValue({
  field,
  value,
  apply,
}: {
  field: Field;
  value: string;
  apply: (value: string) => void;
}) {
  const [typed, setTyped] = useState(value);
  const settle = (text: string) => text.trim() !== value && apply(text.trim());
  return (
    <Autocomplete
      flex={1}
      aria-label={`${field.label} for every row`}
      placeholder={field.isOfWholeFile ? undefined : 'or one for all'}
      data={field.suggestions ?? []}
      value={typed}
      onChange={setTyped}
      onOptionSubmit={settle}
      onBlur={() => settle(typed)}
    />
  );
}

export function ColumnFields({ state, preview }: { state: WizardState; preview: ImportPreview }) {
  const [showsAll, setShowsAll] = useState(false);
  const { mapping = {}, values = {} } = state.source ?? {};
  const isShown = ({ key, column, isNeeded, help, suggestions }: Field) =>
    showsAll ||
    isNeeded ||
    column !== null ||
    key in mapping ||
    key in values ||
    (help !== '' && suggestions !== null);
  const hidden = preview.fields.filter((field) => !isShown(field));
  const unread = preview.headers.filter(
    (header) => !preview.fields.some(({ column }) => column === header),
  );
  return (
    <Section title="Columns">
      <Stack gap={6}>
        {preview.fields.filter(isShown).map((field) => {
          const { key, label, help, isNeeded, suggestions } = field;
          const column = key in mapping ? mapping[key] : field.column;
          return (
            <div key={key}>
              <Group gap={6} wrap="nowrap">
                <Input.Label w={104} flex="none" required={isNeeded}>
                  {label}
                </Input.Label>
                {!field.isOfWholeFile && (
                  <Select
                    flex={1}
                    searchable
                    clearable
                    clearButtonProps={{ 'aria-label': `Do not read ${label}` }}
                    aria-label={`Column for ${label}`}
                    placeholder="Not in the file"
                    error={preview.unmapped.includes(label)}
                    data={[...new Set(preview.headers)]}
                    value={column?.length ? column : null}
                    onChange={(header) =>
                      state.adjust({ mapping: { ...mapping, [key]: header ?? '' } })
                    }
                  />
                )}
                {suggestions && (!column || values[key]) && (
                  <SameValue
                    field={field}
                    value={values[key] ?? ''}
                    apply={(value) => state.adjust({ values: { ...values, [key]: value } })}
                  />
                )}
              </Group>
              {help && !column && (
                <Text size="xs" c="dimmed" ml={110}>
                  {help}
                </Text>
              )}
            </div>
          );
        })}
        {hidden.length > 0 && (
          <Anchor component="button" type="button" ta="left" onClick={() => setShowsAll(true)}>
            Show {count(hidden.length, 'more field')}
          </Anchor>
        )}
        <Text size="xs" c="dimmed">
          {unread.length > 0 && `Not read: ${unread.join(', ')}. `}
          Your choice of columns is saved for the next file.
        </Text>
      </Stack>
    </Section>
  );
}
