import { Checkbox, Paper, Stack, Text, Textarea } from '@mantine/core';
import { type AsApplied, missionsApi } from '../../../contract/missions';
import { type Plan, plansApi } from '../../../contract/plans';
import { toggled } from '../../../domain/arrays';
import { PLAN_STATUS_LABELS, type NextStatus } from '../../../domain/rules/plans';
import { TREATED_FROM_PERCENT } from '../../../domain/rules/missions';
import { formatNumber } from '../../../domain/units';
import { useApi, useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';

export const STATUS_STEPS: Record<NextStatus, { verb: string; effect: string }> = {
  scheduled: { verb: 'Schedule', effect: 'The plan goes ahead at its scheduled time.' },
  postponed: {
    verb: 'Postpone',
    effect:
      'The plan stays open, and its requests stay Planned. It will need notice and a check again.',
  },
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

interface Props {
  plan: Plan;
  status: NextStatus;
  close: () => void;
}

const confirmsBlocks = (status: NextStatus) => status === 'completed' || status === 'partlyTreated';

function unrecordedWarnings({ files, treatments }: AsApplied): string[] {
  if (files.some(({ log, treatmentId }) => log && !treatmentId))
    return ['A log has no treatment record yet. Record it under As applied, now or afterwards.'];
  return treatments.length === 0
    ? ['No treatment is recorded yet, so no stock was drawn. It can still be recorded afterwards.']
    : [];
}

function StatusForm({ plan, status, close, applied }: Props & { applied?: AsApplied }) {
  const send = useSend();
  const logged = applied?.analysis?.figures.sprayedAcres ? applied.analysis.blocks : [];
  const percentOf = (blockId: number) => logged.find(({ id }) => id === blockId)?.treatedPercent;
  const ticked = plan.blocks.filter(({ id, treated }) => {
    const percent = percentOf(id);
    return (
      treated || (percent === undefined ? status === 'completed' : percent >= TREATED_FROM_PERCENT)
    );
  });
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
      {applied && <Warnings items={unrecordedWarnings(applied)} />}
      {confirmsBlocks(status) && (
        <Paper withBorder p="xs" mah={240} style={{ overflow: 'auto' }}>
          <Stack gap={8} role="group" aria-label="Blocks treated">
            {plan.blocks.map(({ id, name, treated }) => (
              <Checkbox
                key={id}
                label={name}
                description={
                  logged.length > 0 && `The logs cover ${formatNumber(percentOf(id) ?? 0)}%`
                }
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

/** The logs suggest which blocks were treated. Whoever closes the plan decides. */
function ConfirmingForm(props: Props) {
  return (
    <Loaded query={useApi(missionsApi.asApplied, { params: { id: props.plan.id } })}>
      {(applied) => <StatusForm {...props} applied={applied} />}
    </Loaded>
  );
}

export function openStatusForm(plan: Plan, status: NextStatus): void {
  const Form = confirmsBlocks(status) ? ConfirmingForm : StatusForm;
  openDialog(`${STATUS_STEPS[status].verb}: ${plan.name}`, (close) => (
    <Form plan={plan} status={status} close={close} />
  ));
}
