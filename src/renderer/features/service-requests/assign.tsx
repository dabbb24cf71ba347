import { Checkbox } from '@mantine/core';
import { IconUserCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Assignee, assignmentInput, dispatchApi } from '../../../contract/dispatch';
import type { RequestRow } from '../../../contract/service-requests';
import { requestNumber, whyNotWorkOn } from '../../../domain/rules/service-requests';
import { count, nameSome } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { firstBlocker } from '../../ui/first-blocker';
import { DialogForm } from '../../ui/form/form';
import { OptionField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastNotice, toastSuccess } from '../../ui/toasts';

interface FieldsProps {
  values: Assignee;
  error?: ReactNode;
  /** Who the zone's technician is, or null if it has none. Left out for several zones. */
  technician?: { name: string } | null | undefined;
  set: (changes: Assignee) => void;
}

export function AssigneeFields({ values, error, technician, set }: FieldsProps) {
  return (
    <>
      <Checkbox
        data-autofocus
        label="Assign to the zone's technician"
        description={technician === null ? 'There is none for this place.' : technician?.name}
        checked={values.assignByZone}
        onChange={() => set({ assignByZone: !values.assignByZone, assigneeId: null })}
      />
      <OptionField
        label="Or to"
        list="users"
        placeholder={values.assignByZone ? 'Someone else' : 'Nobody'}
        value={values.assigneeId}
        error={error}
        onChange={(assigneeId) => set({ assigneeId, assignByZone: false })}
      />
    </>
  );
}

interface Props {
  requests: RequestRow[];
  primary?: boolean;
  onDone?: () => void;
}

function AssignDialog({ requests, onDone, close }: Props & { close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: {
      requestIds: requests.map(({ id }) => id),
      assigneeId: null as number | null,
      assignByZone: true,
    },
    schema: assignmentInput,
    save: (body) => send(dispatchApi.assign, { body }),
    onSaved({ assigned, leftIds }) {
      close();
      onDone?.();
      if (assigned > 0) toastSuccess(`${done} ${count(assigned, 'request')}`);
      const left = nameSome(leftIds.map((id) => requestNumber({ id })));
      if (left) toastNotice(`No zone's technician was found for ${left}.`);
    },
  });
  const isToNobody: boolean = !form.values.assignByZone && !form.values.assigneeId;
  const done: string = isToNobody ? 'Unassigned' : 'Assigned';
  return (
    <DialogForm form={form} submit={isToNobody ? 'Unassign' : 'Assign'} onCancel={close}>
      <AssigneeFields values={form.values} error={form.errors.assigneeId} set={form.set} />
    </DialogForm>
  );
}

export function AssignButton({ primary, ...props }: Props) {
  const [first, second] = props.requests;
  const what = first && !second ? requestNumber(first) : count(props.requests.length, 'request');
  const named = props.requests.map((request) => ({ ...request, name: requestNumber(request) }));
  return (
    <ActionButton
      primary={primary}
      needs={dispatchApi.assign}
      icon={IconUserCheck}
      blocker={firstBlocker(named, whyNotWorkOn)}
      onClick={() =>
        openDialog(`Assign ${what}`, (close) => <AssignDialog {...props} close={close} />)
      }
    >
      Assign
    </ActionButton>
  );
}
