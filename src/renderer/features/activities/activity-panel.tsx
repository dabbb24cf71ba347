import { Group, Stack, Text } from '@mantine/core';
import { IconPlayerPlay, IconPlayerStop, IconPlayerTrackNext } from '@tabler/icons-react';
import { useState } from 'react';
import { activitiesApi, type Activity, activityInput } from '../../../contract/activities';
import { inboxApi } from '../../../contract/inbox';
import { hoursBetween } from '../../../domain/hours';
import { HOUR_TYPE_LABELS, LONG_ACTIVITY_HOURS } from '../../../domain/rules/activities';
import { count } from '../../../domain/text';
import { useApi, useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { TimeField } from '../../ui/form/calendar-fields';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';
import { Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { ActivityFields } from './activity-fields';

interface StartProps {
  /** The running activity that the new one replaces. */
  closesId?: number;
  onDone?: (() => void) | undefined;
  onCancel?: (() => void) | undefined;
}

export function StartActivityForm({ closesId, onDone, onCancel }: StartProps) {
  const [send, inbox] = [useSend(), useApi(inboxApi.get, {}).data];
  const holiday = inbox?.holidays.find(({ date }) => date === inbox.today);
  const { vehicles, lastVehicleId } = useApi(activitiesApi.vehicles, {}).data ?? {};
  const form = useRecordForm({
    initial: {
      actionTypeId: null,
      hourType: holiday ? 'holiday' : 'regular',
      vehicleId: lastVehicleId ?? vehicles?.find(({ isMine }) => isMine)?.id ?? null,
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
      <ActivityFields field={form.field} hourHint={holiday && `Today is ${holiday.name}.`}>
        <TimeField
          label="Start time"
          description="Leave it empty to start now."
          {...form.field('startedAt')}
        />
      </ActivityFields>
    </DialogForm>
  );
}

export function useCloseActivity() {
  const send = useSend();
  return async (activity: Activity) => {
    await send(activitiesApi.close, { params: activity });
    toastSuccess('Activity closed successfully');
  };
}

const LEFT_RUNNING =
  'This has run for a long time. If it was forgotten, open it and enter its end.';

function Running({ activity, onDone }: { activity: Activity; onDone: (() => void) | undefined }) {
  const [close, { dateTime }] = [useCloseActivity(), useDates()];
  const isLong = hoursBetween(activity.startedAt, new Date().toISOString()) > LONG_ACTIVITY_HOURS;
  const [isSwitching, setSwitching] = useState(false);
  if (isSwitching)
    return (
      <StartActivityForm
        closesId={activity.id}
        onDone={onDone}
        onCancel={() => setSwitching(false)}
      />
    );
  return (
    <Stack>
      <Warnings items={isLong ? [LEFT_RUNNING] : []} />
      <Facts
        items={{
          Running: activity.actionType,
          Since: dateTime(activity.startedAt),
          'Hour type': HOUR_TYPE_LABELS[activity.hourType],
          Vehicle: activity.vehicle,
          Recorded: (
            <LinkTo to={paths.activity(activity.id)} onClick={onDone}>
              {count(activity.operationCount, 'operation')}
            </LinkTo>
          ),
          Notes: activity.notes,
        }}
      />
      <Group gap={8}>
        <ActionButton icon={IconPlayerTrackNext} onClick={() => setSwitching(true)}>
          Start Another
        </ActionButton>
        <ActionButton icon={IconPlayerStop} onClick={() => close(activity).then(onDone)}>
          Close Activity
        </ActionButton>
      </Group>
    </Stack>
  );
}

function Idle() {
  const [isStarting, setStarting] = useState(false);
  return isStarting ? (
    <StartActivityForm onCancel={() => setStarting(false)} />
  ) : (
    <Group justify="space-between">
      <Text c="dimmed">No activity is running.</Text>
      <ActionButton primary icon={IconPlayerPlay} onClick={() => setStarting(true)}>
        Start Activity
      </ActionButton>
    </Group>
  );
}

/** When folded, the form for a new activity waits behind a button. */
export function ActivityPanel({ onDone, isFolded }: { onDone?: () => void; isFolded?: boolean }) {
  return (
    <Loaded query={useApi(activitiesApi.current, {})}>
      {(activity) => {
        if (activity) return <Running key={activity.id} activity={activity} onDone={onDone} />;
        return isFolded ? <Idle /> : <StartActivityForm onDone={onDone} onCancel={onDone} />;
      }}
    </Loaded>
  );
}
