import {
  Button,
  CloseButton,
  Group,
  Input,
  Paper,
  SimpleGrid,
  Stack,
  TextInput,
  Title,
} from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Fragment } from 'react';
import type { Option } from '../../../contract/core/fields';
import type { Master, MasterRecord } from '../../../contract/masters';
import {
  type MasterField,
  type MasterFields as Fields,
  type MasterValues,
  nameKeyOf,
  PLACE,
} from '../../../contract/masters/declare';
import { blankOf } from '../../../contract/masters/schemas';
import type { FieldValues } from '../../../domain/forms/fields';
import { useSettings } from '../../api/session';
import { useOptions } from '../../ui/form/option-fields';
import type { RecordForm } from '../../ui/form/use-record-form';
import { FileField } from '../../ui/form/file-field';
import { MasterInput } from './master-input';
import classes from './masters.module.css';
import { waysOf } from './own-ways';

export type MasterForm = RecordForm<MasterValues & { answers: FieldValues }>;

export const valuesOf = (fields: Fields, record?: MasterValues): MasterValues =>
  Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, record?.[key] ?? blankOf(field)]),
  );

function Rows({
  name,
  field,
  form,
}: {
  name: string;
  field: MasterField & { type: 'rows' };
  form: MasterForm;
}) {
  const rows = form.values[name] as MasterValues[];
  return (
    <Stack gap={8} align="stretch">
      <Title order={2}>{field.label}</Title>
      {rows.map((row, index) => (
        <Paper
          key={index}
          withBorder
          p="sm"
          role="group"
          aria-label={`${field.label} ${index + 1}`}
        >
          <Group wrap="nowrap" align="start" gap={8}>
            <SimpleGrid cols={{ base: 2, lg: 4 }} spacing="sm" flex={1}>
              {Object.entries(field.fields).map(([key, part]) => (
                <MasterInput
                  key={key}
                  field={part}
                  value={row[key]}
                  error={form.errors[`${name}.${index}.${key}`]}
                  onChange={
                    form.field(`${name}.${index}.${key}`).onChange as (value: unknown) => void
                  }
                />
              ))}
            </SimpleGrid>
            <CloseButton
              aria-label="Remove this row"
              onClick={() => form.set({ [name]: rows.toSpliced(index, 1) })}
            />
          </Group>
        </Paper>
      ))}
      {form.errors[name] && <Input.Error data-fault>{form.errors[name]}</Input.Error>}
      <Button
        variant="default"
        w="fit-content"
        leftSection={<IconPlus size={15} />}
        onClick={() => form.set({ [name]: [...rows, valuesOf(field.fields)] })}
      >
        Add a row
      </Button>
    </Stack>
  );
}

interface Props {
  master: Master;
  record: MasterRecord | undefined;
  form: MasterForm;
}

function Field({
  name,
  field,
  master,
  record,
  form,
}: Props & { name: string; field: MasterField }) {
  const { values, errors } = form;
  const unit = useOptions(field.unitAnAcre ? 'units' : null).find(
    ({ id }) => id === values[field.unitAnAcre ?? ''],
  );
  if (field.type === 'rows') return <Rows name={name} field={field} form={form} />;
  // A choice that depended on this one no longer fits.
  const dependents = Object.entries(master.fields).filter(
    ([, other]) => other.type === 'ref' && other.within === name,
  );
  const onChange = (value: unknown) =>
    form.set({ ...Object.fromEntries(dependents.map(([key]) => [key, null])), [name]: value });
  if (field.type === 'file' && master.files) {
    const saved = record && {
      id: record.id,
      uploadId: record[name],
      name: record[nameKeyOf(name)],
    };
    return (
      <FileField
        routes={master.files}
        label={field.label}
        value={values[name] as number | null}
        saved={saved}
        error={errors[name]}
        onChange={onChange}
      />
    );
  }
  const where = ({ id, parent }: Option) => {
    if (field.type !== 'ref') return true;
    if (field.list === master.key) return parent === null && id !== record?.id;
    return !field.within || parent === values[field.within];
  };
  return (
    <MasterInput
      field={unit ? { ...field, unit: `${unit.name.toLowerCase()}/acre` } : field}
      value={values[name]}
      error={errors[name]}
      where={where}
      onChange={onChange}
    />
  );
}

const WIDE: MasterField['type'][] = ['notes', 'rows', 'flag'];

/** Every field but a shape or a place, which have the map beside them. */
export function MasterFields(props: Props) {
  const { master, form } = props;
  const unused = waysOf(master).unused(useSettings());
  const isShown = ([name, { type }]: [string, MasterField]) =>
    type !== 'area' && !(name in PLACE) && (!unused.includes(name) || form.values[name] !== null);
  return (
    <div className={classes.fields}>
      {!master.nameOf && (
        <TextInput
          className={classes.wide}
          label={master.nameLabel ?? 'Name'}
          withAsterisk
          autoFocus={!props.record}
          {...form.field('name')}
        />
      )}
      {Object.entries(master.fields)
        .filter(isShown)
        .map(([name, field]) => (
          <Fragment key={name}>
            {field.heading && (
              <Title order={2} mt="xs" className={classes.wide}>
                {field.heading}
              </Title>
            )}
            <div className={WIDE.includes(field.type) ? classes.wide : undefined}>
              <Field {...props} name={name} field={field} />
            </div>
          </Fragment>
        ))}
    </div>
  );
}
