import { Group, SimpleGrid, Stack, Textarea } from '@mantine/core';
import { IconPlayerStop, IconPlayerTrackNext } from '@tabler/icons-react';
import { useState } from 'react';
import { activitiesApi, type Activity, activityInput } from '../../../contract/activities';
import { inboxApi } from '../../../contract/inbox';
import { HOUR_TYPE_LABELS } from '../../../domain/rules/activities';
import { useApi, useSend } from '../../api/hooks';
import { useLookups } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { TimeField } from '../../ui/form/calendar-fields';
import { ChoiceField, IdField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Loaded } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

interface StartProps {
  /** The running activity that the new one replaces. */
  closesId?: number;
  onDone?: (() => void) | undefined;
  onCancel?: (() => void) | undefined;
}

export function StartActivityForm({ closesId, onDone, onCancel }: StartProps) {
  const [send, inbox] = [useSend(), useApi(inboxApi.get, {}).data];
  const holiday = inbox?.holidays.find(({ date }) => date === inbox.today);
  const form = useRecordForm({
    initial: {
      actionTypeId: null,
      hourType: holiday ? 'holiday' : 'regular',
      startedAt: null,
      notes: '',
    },
    schema: activityInput,
    save: (input, options) => send(activitiesApi.start, { body: { ...input, closesId } }, options),
    onSaved() {
      toastSuccess('New Activity created successfully');
      onDone?.();
    },
  });
  return (
    <DialogForm form={form} submit="Start Activity" onCancel={onCancel}>
      <SimpleGrid cols={2} spacing="sm">
        <IdField
          label="Action type"
          withAsterisk
          records={useLookups().actionTypes}
          {...form.field('actionTypeId')}
        />
        <ChoiceField
          label="Hour type"
          labels={HOUR_TYPE_LABELS}
          description={holiday && `Today is ${holiday.name}.`}
          {...form.field('hourType')}
        />
      </SimpleGrid>
      <TimeField
        label="Start time"
        description="Leave it empty to start now."
        {...form.field('startedAt')}
      />
      <Textarea label="Notes" autosize {...form.field('notes')} />
    </DialogForm>
  );
}

function Running({ activity, onDone }: { activity: Activity; onDone: (() => void) | undefined }) {
  const [send, { dateTime }] = [useSend(), useDates()];
  const [isSwitching, setSwitching] = useState(false);
  if (isSwitching)
    return (
      <StartActivityForm
        closesId={activity.id}
        onDone={onDone}
        onCancel={() => setSwitching(false)}
      />
    );
  async function close() {
    await send(activitiesApi.close, { params: activity });
    toastSuccess('Activity closed successfully');
    onDone?.();
  }
  return (
    <Stack>
      <Facts
        items={{
          Running: activity.actionType,
          Since: dateTime(activity.startedAt),
          'Hour type': HOUR_TYPE_LABELS[activity.hourType],
          Notes: activity.notes,
        }}
      />
      <Group gap={8}>
        <ActionButton icon={IconPlayerTrackNext} onClick={() => setSwitching(true)}>
          Start Another
        </ActionButton>
        <ActionButton icon={IconPlayerStop} onClick={close}>
          Close Activity
        </ActionButton>
      </Group>
    </Stack>
  );
}

export function ActivityPanel({ onDone }: { onDone?: () => void }) {
  return (
    <Loaded query={useApi(activitiesApi.current, {})}>
      {(activity) =>
        activity ? (
          <Running key={activity.id} activity={activity} onDone={onDone} />
        ) : (
          <StartActivityForm onDone={onDone} onCancel={onDone} />
        )
      }
    </Loaded>
  );
}
