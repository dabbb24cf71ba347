import { IconCircleCheck, IconRestore, IconUserShare } from '@tabler/icons-react';
import { type WorkflowRow, workflowsApi as api } from '../../../contract/workflows';
import { whyNotEditWorkflow, whyNotManageWorkflow } from '../../../domain/rules/workflows';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialogs';
import { firstBlocker } from '../../ui/first-blocker';
import { DialogForm } from '../../ui/form/form';
import { OptionField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { DeleteButton } from '../../ui/record-buttons';
import { toastSuccess } from '../../ui/toasts';

function ReassignForm({ workflows, close }: { workflows: WorkflowRow[]; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { userId: null },
    schema: api.reassign.body.pick({ userId: true }),
    async save({ userId }) {
      for (const { id, version } of workflows)
        await send(api.reassign, { params: { id }, body: { userId, version } });
    },
    onSaved() {
      toastSuccess(`Reassigned ${count(workflows.length, 'workflow')}`);
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Reassign" onCancel={close}>
      <OptionField label="User" withAsterisk list="users" {...form.field('userId')} />
    </DialogForm>
  );
}

/** For one workflow on its page, or those selected in the list. */
export function WorkflowActions({
  workflows,
  onDeleted,
}: {
  workflows: WorkflowRow[];
  onDeleted: () => void;
}) {
  const [send, { user }] = [useSend(), useSession()];
  const notMine = firstBlocker(workflows, (workflow) => whyNotManageWorkflow(user, workflow));
  const closed = workflows.some(({ status }) => status !== 'closed');
  async function setClosed() {
    const isUnfinished = workflows.some(({ status }) => !['completed', 'closed'].includes(status));
    const message = 'There are visits still to make. Close all the same?';
    if (isUnfinished && !(await confirm({ message }))) return;
    for (const { id, version } of workflows)
      await send(api.setClosed, { params: { id }, body: { closed, version } });
    toastSuccess(`${closed ? 'Closed' : 'Reopened'} ${count(workflows.length, 'workflow')}`);
  }
  return (
    <>
      <ActionButton
        needs={api.reassign}
        icon={IconUserShare}
        blocker={notMine ?? firstBlocker(workflows, whyNotEditWorkflow)}
        onClick={() =>
          openDialog('Reassign', (close) => <ReassignForm workflows={workflows} close={close} />)
        }
      >
        Reassign
      </ActionButton>
      <ActionButton
        needs={api.setClosed}
        icon={closed ? IconCircleCheck : IconRestore}
        blocker={notMine}
        onClick={setClosed}
      >
        {closed ? 'Close workflow' : 'Reopen'}
      </ActionButton>
      <DeleteButton
        records={workflows}
        route={api.remove}
        blocker={notMine}
        consequence="The operations at its sites are kept."
        onDone={onDeleted}
      />
    </>
  );
}
