import { IconCalendarPlus, IconPencil } from '@tabler/icons-react';
import { type PlanRequest, planRequestsApi } from '../../../contract/plan-requests';
import { plansApi } from '../../../contract/plans';
import {
  whyNotDecideRequest,
  whyNotEditAlert,
  whyNotPlanRequest,
} from '../../../domain/rules/plan-requests';
import type { Blocker } from '../../../domain/rules/verdict';
import { ActionButton } from '../../ui/action-button';
import { DecisionButtons } from '../../ui/decision-buttons';
import { firstBlocker } from '../../ui/first-blocker';
import { paths } from '../../ui/paths';
import { openAlertForm } from './request-dialogs';

interface Props {
  requests: PlanRequest[];
  /** Why the block of a single request may not be treated, where that is known. */
  blockBlocker?: Blocker;
  onDecided?: () => void;
}

export function RequestActions({ requests, blockBlocker = null, onDecided }: Props) {
  const only = requests.length === 1 ? requests[0] : undefined;
  const named = requests.map((request) => ({ ...request, name: request.blockName }));
  const planBlocker = firstBlocker(
    named,
    ({ status }) => whyNotPlanRequest(status) ?? blockBlocker,
  );
  return (
    <>
      {requests.some(({ status }) => status === 'pending') && (
        <DecisionButtons
          kind="planRequest"
          records={requests}
          onDecided={onDecided}
          blocker={(decision) =>
            firstBlocker(named, ({ status }) => whyNotDecideRequest(status, decision, blockBlocker))
          }
        />
      )}
      <ActionButton
        needs={plansApi.create}
        primary={!planBlocker}
        icon={IconCalendarPlus}
        blocker={planBlocker}
        to={paths.addPlan(requests.map(({ blockId }) => blockId))}
      >
        Add plan
      </ActionButton>
      {only && (
        <ActionButton
          needs={planRequestsApi.update}
          icon={IconPencil}
          blocker={whyNotEditAlert(only.status)}
          onClick={() => openAlertForm(only)}
        >
          Edit message
        </ActionButton>
      )}
    </>
  );
}
