import { Stack } from '@mantine/core';
import { IconLockOpen, IconPencil, IconPlayerStop, IconPlus, IconSend } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { activitiesApi as api, type Activity, reopening } from '../../../contract/activities';
import {
  whyNotDecideActivity,
  whyNotDeleteActivity,
  whyNotEditActivity,
  whyNotReopenActivity,
} from '../../../domain/rules/activities';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { DecisionButtons } from '../../ui/decision-buttons';
import { askForReason } from '../../ui/form/reason-dialog';
import { WithHistory } from '../../ui/history';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { toastSuccess } from '../../ui/toasts';
import { WithRecord } from '../../ui/with-record';
import { openAddOperation } from '../operations/add-operation';
import { openActivityForm } from './activity-dialog';
import { ActivityBadge, ActivityEvidence } from './activity-evidence';
import { useCloseActivity } from './activity-panel';

export function ApproveActivities(props: { records: Activity[]; onDecided?: () => void }) {
  const { user } = useSession();
  const blocker = props.records.map((one) => whyNotDecideActivity(user, one)).find(Boolean);
  return (
    user.approvesActivities && (
      <DecisionButtons
        kind="activity"
        records={props.records.map((one) => ({ ...one, approverId: null, approver: null }))}
        blocker={() => blocker ?? null}
        onDecided={props.onDecided}
      />
    )
  );
}

function NextStep({ activity }: { activity: Activity }) {
  const [send, { user }, close] = [useSend(), useSession(), useCloseActivity()];
  const { version } = activity;
  async function resubmit() {
    await send(api.resubmit, { params: activity, body: { version } });
    toastSuccess('The activity awaits approval again');
  }
  const reopen = () =>
    askForReason({
      verb: 'Reopen',
      consequence: 'Its hours and operations can then be corrected, and it needs approval again.',
      schema: reopening.pick({ reason: true }),
      act: (reason) => send(api.reopen, { params: activity, body: { version, reason } }),
    });
  switch (activity.status) {
    case 'running':
      return (
        activity.userId === user.id && (
          <ActionButton primary icon={IconPlayerStop} onClick={() => close(activity)}>
            Close Activity
          </ActionButton>
        )
      );
    case 'pending':
      return <ApproveActivities records={[activity]} />;
    case 'rejected':
      return (
        <ActionButton primary needs={api.resubmit} icon={IconSend} onClick={resubmit}>
          Resubmit
        </ActionButton>
      );
    case 'approved':
      return (
        <ActionButton
          needs={api.reopen}
          icon={IconLockOpen}
          blocker={whyNotReopenActivity(user, activity)}
          onClick={reopen}
        >
          Reopen
        </ActionButton>
      );
  }
}

function Card({ activity }: { activity: Activity }) {
  const [{ user }, navigate] = [useSession(), useNavigate()];
  const locked = whyNotEditActivity(user, activity);
  return (
    <Page
      name={activity.name}
      parent={{ label: 'Activities', to: paths.activities }}
      badges={<ActivityBadge status={activity.status} />}
      actions={
        <>
          <NextStep activity={activity} />
          <ActionButton
            needs={{ access: { module: 'operations', right: 'add' } }}
            icon={IconPlus}
            blocker={locked}
            onClick={() => openAddOperation(activity.id)}
          >
            Add operation
          </ActionButton>
          <ActionButton
            needs={api.update}
            icon={IconPencil}
            blocker={locked}
            onClick={() => openActivityForm(activity)}
          >
            Edit
          </ActionButton>
          <DeleteButton
            records={[activity]}
            route={api.remove}
            blocker={whyNotDeleteActivity(user, activity)}
            onDone={() => void navigate(paths.activities, { replace: true })}
          />
        </>
      }
    >
      <WithHistory route={api.history} id={activity.id}>
        <Scroll>
          <Stack gap={14} maw={980}>
            <ActivityEvidence activity={activity} />
          </Stack>
        </Scroll>
      </WithHistory>
    </Page>
  );
}

export const ActivityCard = () => (
  <WithRecord route={api.get}>{(activity) => <Card activity={activity} />}</WithRecord>
);
