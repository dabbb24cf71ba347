import { activitiesApi, type Activity, activityFields } from '../../../contract/activities';
import { useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { TimeField } from '../../ui/form/calendar-fields';
import { DialogForm } from '../../ui/form/form';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { ActivityFields } from './activity-fields';

function TimedForm({ activity, close }: { activity: Activity | undefined; close: () => void }) {
  const send = useSend();
  const needsEnd = activity?.status !== 'running';
  const form = useRecordForm({
    initial: {
      ...activityFields.parse(activity ?? { actionTypeId: 1 }),
      actionTypeId: activity?.actionTypeId ?? null,
    },
    schema: activityFields,
    check: ({ startedAt, endedAt }) => ({
      ...(!startedAt && { startedAt: 'Please enter when it began' }),
      ...(!endedAt && needsEnd && { endedAt: 'Please enter when it ended' }),
    }),
    save: (body, options) =>
      activity
        ? send(activitiesApi.update, {
            params: activity,
            body: { ...body, version: activity.version },
          })
        : send(activitiesApi.start, { body }, options),
    onSaved() {
      toastSuccess('The activity is saved');
      close();
    },
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <ActivityFields field={form.field}>
        <Pair>
          <TimeField label="Started" withAsterisk {...form.field('startedAt')} />
          <TimeField
            label="Ended"
            withAsterisk={needsEnd}
            description={!needsEnd && 'An end closes it.'}
            {...form.field('endedAt')}
          />
        </Pair>
      </ActivityFields>
    </DialogForm>
  );
}

/** Corrects an activity, or enters one that is already over. */
export const openActivityForm = (activity?: Activity) =>
  openDialog(
    activity ? 'Edit activity' : 'Enter a past activity',
    (close) => <TimedForm activity={activity} close={close} />,
    520,
  );
