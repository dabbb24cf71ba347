import { Checkbox, SimpleGrid, Textarea } from '@mantine/core';
import { useNavigate } from 'react-router';
import { type Collection, collectionInput, trapsApi } from '../../../contract/traps';
import { useSend } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { openDialog } from '../../ui/dialogs';
import { DayField } from '../../ui/form/calendar-fields';
import { DialogForm, PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { type RecordForm, useRecordForm } from '../../ui/form/use-record-form';
import { valuesFrom } from '../../ui/form/values-from';
import { Narrow, Page } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { SitePicker } from '../sites/site-picker';

type Fields = Pick<RecordForm<Record<string, unknown>>, 'field'>;

export const SettingFields = ({ field }: Fields) => (
  <SimpleGrid cols={3} spacing="sm">
    <OptionField label="Trap type" withAsterisk list="trapTypes" {...field('trapTypeId')} />
    <OptionField label="Lure" list="lureTypes" placeholder="None" {...field('lureTypeId')} />
    <NumberField label="Traps at a site" withAsterisk {...field('traps')} />
  </SimpleGrid>
);

function EnteredFields({ field, isRecorded = false }: Fields & { isRecorded?: boolean }) {
  const { EXTERNAL_SURVEILLANCE } = useSettings();
  return (
    <>
      {!isRecorded && (
        <>
          <SettingFields field={field} />
          <SimpleGrid cols={3} spacing="sm">
            <DayField label="Collected" withAsterisk {...field('collectedOn')} />
            <NumberField label="Nights" withAsterisk {...field('nights')} />
            <OptionField label="Condition" list="trapConditions" {...field('trapConditionId')} />
          </SimpleGrid>
        </>
      )}
      {EXTERNAL_SURVEILLANCE && (
        <Checkbox
          label="Include in the VectorSurv export"
          {...field('sendsToVectorSurv', { type: 'checkbox' })}
        />
      )}
      <Textarea label="Notes" autosize minRows={2} {...field('notes')} />
    </>
  );
}

export function AddCollection() {
  const [send, navigate, collectedOn] = [useSend(), useNavigate(), useDates().today()];
  const blank = collectionInput.parse({ siteId: 1, trapTypeId: 1, collectedOn });
  const form = useRecordForm({
    draft: 'new collection',
    initial: { ...blank, siteId: null, trapTypeId: null },
    schema: collectionInput,
    save: (body, options) => send(trapsApi.create, { body }, options),
    onSaved: ({ id }) => void navigate(paths.trap(id), { replace: true }),
  });
  return (
    <Page title="Enter a collection" parent={{ label: 'Adult traps', to: paths.traps }}>
      <Narrow>
        <PageForm form={form} submit="Save and count" cancelTo={paths.traps}>
          <SitePicker label="Site" withAsterisk {...form.field('siteId')} />
          <EnteredFields field={form.field} />
        </PageForm>
      </Narrow>
    </Page>
  );
}

const OWN_FIELDS = collectionInput.pick({ sendsToVectorSurv: true, notes: true });

function EditCollection({ trap, close }: { trap: Collection; close: () => void }) {
  const [send, isRecorded] = [useSend(), trap.placementId !== null];
  const schema = isRecorded ? OWN_FIELDS : collectionInput;
  const form = useRecordForm({
    initial: valuesFrom(schema, trap),
    schema,
    save: (body) =>
      send(trapsApi.update, { params: trap, body: { ...body, version: trap.version } }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <EnteredFields field={form.field} isRecorded={isRecorded} />
    </DialogForm>
  );
}

export const openEditCollection = (trap: Collection) =>
  openDialog('Edit collection', (close) => <EditCollection trap={trap} close={close} />, 620);
