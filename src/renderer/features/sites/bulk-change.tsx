import { Checkbox, Text } from '@mantine/core';
import { siteBulkInput } from '../../../contract/site-inputs';
import { type SiteRecordRow, siteRecordsApi } from '../../../contract/site-records';
import { sameValue } from '../../../domain/merging';
import { type Priority, PRIORITY_LABELS } from '../../../domain/site-kinds';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { OptionField, OptionsField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';

const UNCHANGED = {
  priority: null as Priority | null,
  technicianId: null as number | null,
  isLeftToZone: false,
  nextDueOn: null as string | null,
  addFlagIds: [] as number[],
  removeFlagIds: [] as number[],
};

const changes = siteBulkInput.pick({ nextDueOn: true, addFlagIds: true, removeFlagIds: true });

export function BulkChange({
  sites,
  onDone,
  close,
}: {
  sites: SiteRecordRow[];
  onDone: () => void;
  close: () => void;
}) {
  const send = useSend();
  const form = useRecordForm({
    initial: UNCHANGED,
    schema: changes,
    save: (input, _, { priority, technicianId, isLeftToZone }) =>
      send(siteRecordsApi.updateMany, {
        body: {
          ...input,
          items: sites.map(({ id, version }) => ({ id, version })),
          priority: priority ?? undefined,
          nextDueOn: input.nextDueOn ?? undefined,
          technicianId: isLeftToZone ? null : (technicianId ?? undefined),
        },
      }),
    onSaved() {
      toastSuccess(`Changed ${count(sites.length, 'site')}`);
      close();
      onDone();
    },
  });
  const { field, values } = form;
  return (
    <DialogForm
      form={form}
      blocker={sameValue(values, UNCHANGED) ? 'Choose something to change.' : null}
      onCancel={close}
    >
      <Text c="dimmed">What is left empty stays as it is.</Text>
      <OptionField
        label="Technician"
        list="users"
        disabled={values.isLeftToZone}
        {...field('technicianId')}
      />
      <Checkbox
        label="Leave them to their zone's technician"
        {...field('isLeftToZone', { type: 'checkbox' })}
      />
      <ChoiceField label="Priority" allowDeselect labels={PRIORITY_LABELS} {...field('priority')} />
      <DayField label="Next due" {...field('nextDueOn')} />
      <OptionsField label="Add flags" list="siteFlags" {...field('addFlagIds')} />
      <OptionsField label="Remove flags" list="siteFlags" {...field('removeFlagIds')} />
    </DialogForm>
  );
}
