import { Badge } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { requiredText } from '../../../contract/core/fields';
import { type NoSprayEntry, noSprayApi as api } from '../../../contract/no-spray';
import type { ServiceRequest } from '../../../contract/service-requests';
import {
  ENTRY_STATUS_LABELS,
  type EntryStatus,
  NEXT_ENTRY_STATUSES,
} from '../../../domain/rules/no-spray';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { askForReason } from '../../ui/form/reason-dialog';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

const COLOURS = { pending: 'yellow', confirmed: 'green', declined: 'gray', withdrawn: 'gray' };

export function EntryBadge({ status, expiresOn }: Pick<NoSprayEntry, 'status' | 'expiresOn'>) {
  const { today } = useDates();
  const isExpired = status === 'confirmed' && expiresOn !== null && expiresOn < today();
  return (
    <Badge color={isExpired ? 'red' : COLOURS[status]} flex="none">
      {isExpired ? 'Expired' : ENTRY_STATUS_LABELS[status]}
    </Badge>
  );
}

const withReason = z.object({ reason: requiredText(1000, 'Please give the reason') });

export function EntryActions({ entry }: { entry: NoSprayEntry }) {
  const send = useSend();
  async function move(status: EntryStatus, reason = '') {
    await send(api.setStatus, { params: entry, body: { version: entry.version, status, reason } });
    toastSuccess(`The entry is ${ENTRY_STATUS_LABELS[status].toLowerCase()}`);
  }
  const end = (status: EntryStatus, verb: string) =>
    askForReason({
      verb,
      consequence: `This place can then be sprayed without notice.${entry.email ? ' The reason is mailed to them.' : ''}`,
      schema: withReason,
      act: (reason) => move(status, reason),
    });
  return NEXT_ENTRY_STATUSES[entry.status].map((status) => {
    const verb = status === 'declined' ? 'Decline' : 'Withdraw';
    const isConfirming = status === 'confirmed';
    return (
      <ActionButton
        key={status}
        needs={api.setStatus}
        primary={isConfirming}
        onClick={() => (isConfirming ? move(status) : end(status, verb))}
      >
        {isConfirming ? 'Confirm' : verb}
      </ActionButton>
    );
  });
}

/** For a caller who also asks not to be sprayed: what the request knows is filled in. */
export function RegisterCaller({ request }: { request: ServiceRequest }) {
  const navigate = useNavigate();
  const { address, latitude, longitude, language, callerName } = request;
  const brought = {
    ...{ address, latitude, longitude, language },
    name: [callerName, address].filter(Boolean).join(', ').slice(0, 100),
    contactName: callerName,
    phone: request.callerPhone,
    email: request.callerEmail,
  };
  return (
    <ActionButton
      needs={api.create}
      icon={IconShieldCheck}
      onClick={() => void navigate(paths.noSprayEntry('new'), { state: { brought } })}
    >
      No-spray
    </ActionButton>
  );
}
