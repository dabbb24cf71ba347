import { IconCheck, IconX } from '@tabler/icons-react';
import { z } from 'zod';
import { activitiesApi } from '../../contract/activities';
import { blocksApi } from '../../contract/blocks';
import { requiredText } from '../../contract/core/fields';
import { planRequestsApi } from '../../contract/plan-requests';
import { reconciliationsApi } from '../../contract/reconciliations';
import { type Routed, whyNotMyDecision } from '../../domain/rules/people';
import { count } from '../../domain/text';
import type { Blocker, Decision } from '../../domain/rules/verdict';
import { useSend } from '../api/hooks';
import { useSession } from '../api/session';
import { ActionButton } from './action-button';
import { askForReason } from './form/reason-dialog';
import { toastSuccess } from './toasts';

const KINDS = {
  block: { route: blocksApi.decide, noun: 'Site block' },
  planRequest: { route: planRequestsApi.decide, noun: 'Treatment plan request' },
  reconciliation: { route: reconciliationsApi.decide, noun: 'Stock count' },
  activity: { route: activitiesApi.decide, noun: 'Activity' },
};

export interface Decidable {
  kind: keyof typeof KINDS;
  id: number;
  version: number;
}

const reasonInput = z.object({ reason: requiredText(1000, 'Please say why it is rejected') });

/** Approving and rejecting, the same on every screen. */
export function useDecisions(items: Decidable[], onDecided?: () => void) {
  const send = useSend();
  async function decide(decision: Decision, reason = '') {
    // Blocks go first, since a request cannot be approved before its block.
    for (const [kind, { route, noun }] of Object.entries(KINDS)) {
      const chosen = items
        .filter((item) => item.kind === kind)
        .map(({ id, version }) => ({ id, version }));
      if (chosen.length === 0) continue;
      await send(route, { body: { items: chosen, decision, reason } });
      const outcome = kind === 'activity' && decision === 'rejected' ? 'sent back' : decision;
      const plural = `${noun.toLowerCase().replace(/y$/, 'ie')}s`;
      toastSuccess(
        chosen.length === 1 ? `${noun} is ${outcome}` : `${chosen.length} ${plural} are ${outcome}`,
      );
    }
    onDecided?.();
  }
  // Hours that were worked cannot be refused, only sent back to be corrected.
  const refusal = items.every(({ kind }) => kind === 'activity') ? 'Send back' : 'Reject';
  return {
    refusal,
    approve: () => decide('approved'),
    reject: () =>
      askForReason({
        title: items.length > 1 ? `${refusal} ${count(items.length, 'record')}` : refusal,
        verb: refusal,
        schema: reasonInput,
        act: (reason) => decide('rejected', reason),
      }),
  };
}

interface Props {
  kind: Decidable['kind'];
  records: (Routed & { id: number; version: number })[];
  blocker: (decision: Decision) => Blocker;
  onDecided?: () => void;
}

export function DecisionButtons({ kind, records, blocker, onDecided }: Props) {
  const { approve, reject, refusal } = useDecisions(
    records.map(({ id, version }) => ({ kind, id, version })),
    onDecided,
  );
  const needs = KINDS[kind].route;
  const { user, settings } = useSession();
  const anothers = records.map((record) => whyNotMyDecision(user, record, settings)).find(Boolean);
  return (
    <>
      <ActionButton
        primary
        needs={needs}
        icon={IconCheck}
        blocker={anothers ?? blocker('approved')}
        onClick={approve}
      >
        Approve
      </ActionButton>
      <ActionButton
        needs={needs}
        icon={IconX}
        blocker={anothers ?? blocker('rejected')}
        onClick={reject}
      >
        {refusal}
      </ActionButton>
    </>
  );
}
