import { IconPlus, IconPrinter, IconSend } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { type Reconciliation, reconciliationsApi as api } from '../../../contract/reconciliations';
import {
  isBeingCounted,
  RECONCILIATION_STATUS_LABELS,
  whyNotApproveCounts,
  whyNotDecideCount,
  whyNotSubmitCount,
} from '../../../domain/rules/reconciliations';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { DecisionButtons } from '../../ui/decision-buttons';
import { openDialog } from '../../ui/dialogs';
import { WithHistory } from '../../ui/history';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { badgeFor } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { WithRecord } from '../../ui/with-record';
import { CountFindings } from './count-findings';
import { CountForm, FoundForm } from './count-form';

export const CountBadge = badgeFor(RECONCILIATION_STATUS_LABELS);

function CountingActions({ sheet }: { sheet: Reconciliation }) {
  const [send, navigate] = [useSend(), useNavigate()];
  async function submit() {
    await send(api.submit, { params: sheet, body: { version: sheet.version } });
    toastSuccess('The count is sent for approval');
  }
  const addFound = () =>
    openDialog('Add a lot that was found', (close) => <FoundForm sheet={sheet} close={close} />);
  return (
    <>
      <ActionButton
        primary
        needs={api.submit}
        icon={IconSend}
        blocker={whyNotSubmitCount(sheet)}
        onClick={submit}
      >
        Submit for approval
      </ActionButton>
      <ActionButton needs={api.update} icon={IconPlus} onClick={addFound}>
        Add a lot
      </ActionButton>
      <DeleteButton
        records={[sheet]}
        route={api.remove}
        onDone={() => void navigate(paths.counts, { replace: true })}
      />
    </>
  );
}

function CountPage({ sheet }: { sheet: Reconciliation }) {
  const { user } = useSession();
  const isOpen = isBeingCounted(sheet.status);
  const actions = (
    <>
      {isOpen && <CountingActions sheet={sheet} />}
      {sheet.status === 'pending' && (
        <DecisionButtons
          kind="reconciliation"
          records={[{ ...sheet, approverId: null, approver: null }]}
          blocker={(decision) => whyNotApproveCounts(user) ?? whyNotDecideCount(sheet, decision)}
        />
      )}
      <ActionButton
        needs={api.print}
        icon={IconPrinter}
        onClick={() => download(api.print, { params: { id: sheet.id } })}
      >
        {isOpen ? 'Blank sheet' : 'Print'}
      </ActionButton>
    </>
  );
  return (
    <Page
      name={sheet.name}
      parent={{ label: 'Inventory reconciliations', to: paths.counts }}
      badges={<CountBadge status={sheet.status} />}
      actions={actions}
    >
      <WithHistory route={api.history} id={sheet.id}>
        {isOpen ? (
          <CountForm sheet={sheet} />
        ) : (
          <Scroll>
            <CountFindings sheet={sheet} />
          </Scroll>
        )}
      </WithHistory>
    </Page>
  );
}

export const CountScreen = () => (
  <WithRecord route={api.get}>{(sheet) => <CountPage sheet={sheet} />}</WithRecord>
);
