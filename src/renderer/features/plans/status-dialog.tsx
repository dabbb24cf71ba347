import { Checkbox, Paper, Stack, Text, Textarea } from '@mantine/core';
import { type Plan, plansApi } from '../../../contract/plans';
import { toggled } from '../../../domain/arrays';
import { PLAN_STATUS_LABELS, type NextStatus } from '../../../domain/rules/plans';
import { useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';

export const STATUS_STEPS: Record<NextStatus, { verb: string; effect: string }> = {
  scheduled: { verb: 'Schedule', effect: 'The plan goes ahead at its scheduled time.' },
  postponed: { verb: 'Postpone', effect: 'The plan stays open, and its requests stay Planned.' },
  partlyTreated: {
    verb: 'Mark partly treated',
    effect: 'Ticked blocks count as treated, and are left out of later exports.',
  },
  completed: {
    verb: 'Complete',
    effect:
      'The plan closes for good. Requests on ticked blocks become Treated, and the others go back to Approved.',
  },
  cancelled: {
    verb: 'Cancel plan',
    effect: 'The plan closes for good, and its requests go back to Approved.',
  },
};

function StatusForm({
  plan,
  status,
  close,
}: {
  plan: Plan;
  status: NextStatus;
  close: () => void;
}) {
  const send = useSend();
  const ticked = plan.blocks.filter(({ treated }) => treated || status === 'completed');
  const form = useRecordForm({
    initial: {
      version: plan.version,
      status,
      reason: '',
      treatedBlockIds: ticked.map(({ id }) => id),
    },
    schema: plansApi.setStatus.body,
    save: (body) => send(plansApi.setStatus, { params: plan, body }),
    onSaved() {
      toastSuccess(`The plan is ${PLAN_STATUS_LABELS[status].toLowerCase()}`);
      close();
    },
  });
  const { treatedBlockIds } = form.values;
  return (
    <DialogForm form={form} submit="Confirm" onCancel={close}>
      <Text>{STATUS_STEPS[status].effect}</Text>
      {status === 'scheduled' && <Warnings items={plan.warnings} />}
      {(status === 'completed' || status === 'partlyTreated') && (
        <Paper withBorder p="xs" mah={240} style={{ overflow: 'auto' }}>
          <Stack gap={8} role="group" aria-label="Blocks treated">
            {plan.blocks.map(({ id, name, treated }) => (
              <Checkbox
                key={id}
                label={name}
                disabled={treated}
                checked={treatedBlockIds.includes(id)}
                onChange={() => form.set({ treatedBlockIds: toggled(treatedBlockIds, id) })}
              />
            ))}
          </Stack>
        </Paper>
      )}
      {status !== 'scheduled' && (
        <Textarea label="Reason or note" autosize minRows={2} {...form.field('reason')} />
      )}
    </DialogForm>
  );
}

export function openStatusForm(plan: Plan, status: NextStatus): void {
  openDialog(`${STATUS_STEPS[status].verb}: ${plan.name}`, (close) => (
    <StatusForm plan={plan} status={status} close={close} />
  ));
}
