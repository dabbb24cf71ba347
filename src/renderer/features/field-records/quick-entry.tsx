import { Checkbox, Chip, Group, Input, Stack, Text, Textarea } from '@mantine/core';
import { activitiesApi } from '../../../contract/activities';
import { siteVisitsApi, visitTypesApi } from '../../../contract/field-records';
import type { FieldState } from '../../../contract/operations';
import { addDays } from '../../../domain/time';
import { useApi, useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { StartActivityForm } from '../activities/activity-panel';

interface Props {
  site: FieldState;
  close: () => void;
}

function QuickEntryForm({ site, close }: Props) {
  const [send, { day, today }] = [useSend(), useDates()];
  const types = (useApi(visitTypesApi.offered, {}).data ?? []).filter((one) => one.isQuickEntry);
  const form = useRecordForm({
    draft: `quick entry ${site.id}`,
    initial: {
      siteId: site.id,
      siteVisitTypeId: null as number | null,
      requestsFish: false,
      billableMinutes: null,
      comments: '',
    },
    schema: siteVisitsApi.input,
    save: (body, options) => send(siteVisitsApi.create, { body }, options),
    onSaved() {
      toastSuccess('Quick entry details saved successfully');
      close();
    },
  });
  const chosen = types.find(({ id }) => id === form.values.siteVisitTypeId);
  const cancel = () => {
    form.forget();
    close();
  };
  return (
    <DialogForm form={form} onCancel={cancel}>
      <Text fw={600}>{site.name}</Text>
      <Input.Wrapper label="What was found" withAsterisk error={form.errors.siteVisitTypeId}>
        <Chip.Group
          value={String(chosen?.id)}
          onChange={(id) => form.set({ siteVisitTypeId: Number(id) })}
        >
          <Group gap={6} my={4} role="radiogroup" aria-label="What was found">
            {types.map(({ id, name }) => (
              <Chip key={id} value={String(id)} size="md" variant="outline">
                {name}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
      </Input.Wrapper>
      {chosen?.reinspectionDays && (
        <Text c="dimmed">Due again on {day(addDays(today(), chosen.reinspectionDays))}.</Text>
      )}
      <Checkbox label="Request fish" {...form.field('requestsFish', { type: 'checkbox' })} />
      {site.billable && (
        <NumberField label="Billable time" unit="min" {...form.field('billableMinutes')} />
      )}
      <Textarea label="Comments" autosize {...form.field('comments')} />
    </DialogForm>
  );
}

function QuickEntry(props: Props) {
  return (
    <Loaded query={useApi(activitiesApi.current, {})}>
      {(activity) =>
        activity ? (
          <QuickEntryForm {...props} />
        ) : (
          <Stack gap="sm">
            <Warnings items={['Please start Activity']} />
            <StartActivityForm onCancel={props.close} />
          </Stack>
        )
      }
    </Loaded>
  );
}

/** A site visit in two taps. */
export const openQuickEntry = (site: FieldState) =>
  openDialog('Quick Entry', (close) => <QuickEntry site={site} close={close} />);
