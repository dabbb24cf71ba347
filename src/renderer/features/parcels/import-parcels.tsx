import { Autocomplete, Select, SimpleGrid } from '@mantine/core';
import { useNavigate } from 'react-router';
import {
  parcelImportInput,
  type ParcelPreview,
  parcelRollsApi as api,
} from '../../../contract/parcels';
import { PARCEL_FIELDS, type ParcelField } from '../../../domain/rules/parcels';
import { count, searchKey } from '../../../domain/text';
import { useApi, useSend } from '../../api/hooks';
import { COLOURS } from '../../map/paint';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { ImportPage } from '../imports/import-page';
import { useImportSource } from '../imports/use-import-source';

export function ImportParcels() {
  const [send, navigate, rolls] = [useSend(), useNavigate(), useApi(api.all, {}).data ?? []];
  const file = useImportSource(api);
  const preview = file.preview as ParcelPreview | undefined;
  const form = useRecordForm({
    initial: { name: '' },
    schema: parcelImportInput.pick({ name: true }),
    save: ({ name }, options) =>
      file.submit(
        (source, running) => send(api.create, { body: { ...source, name } }, running),
        options,
      ),
    onSaved({ parcelCount }) {
      toastSuccess(`Imported ${count(parcelCount, 'parcel')}`);
      void navigate(paths.parcels);
    },
  });
  const replaced = rolls.find(({ name }) => searchKey(name) === searchKey(form.values.name));
  return (
    <ImportPage
      title="Import parcels"
      parent={{ label: 'Parcels', to: paths.parcels }}
      noun="Parcels"
      colour={COLOURS.reference}
      submit={preview ? `Import ${count(preview.count, 'parcel')}` : 'Import'}
      file={{ ...file, preview: preview && { ...preview, fields: [], importedBefore: null } }}
      form={form}
    >
      <Autocomplete
        label="County"
        withAsterisk
        description={
          replaced
            ? `This replaces its ${count(replaced.parcelCount, 'parcel')}. Inspection plans keep theirs.`
            : "Give next year's file the same name, and it replaces this one."
        }
        data={rolls.map(({ name }) => name)}
        {...form.field('name')}
      />
      <SimpleGrid cols={2} spacing="sm">
        {Object.entries(PARCEL_FIELDS).map(([field, [label]]) => (
          <Select
            key={field}
            label={label}
            withAsterisk={field === 'apn'}
            placeholder="Not in the file"
            clearable
            data={preview?.fields}
            value={preview?.mapping[field as ParcelField] ?? null}
            onChange={(chosen) =>
              file.adjust({ mapping: { ...preview?.mapping, [field]: chosen } })
            }
          />
        ))}
      </SimpleGrid>
    </ImportPage>
  );
}
