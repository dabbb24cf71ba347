import { IconDeviceMobile, IconDeviceMobileOff } from '@tabler/icons-react';
import type { AccessGroup } from '../../../contract/access-groups';
import { secondFactorApi } from '../../../contract/second-factor';
import type { UserRecord } from '../../../contract/users';
import { whyNotGrant } from '../../../domain/rules/people';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { toastSuccess } from '../../ui/toasts';

export function ResetFactorButton({ user }: { user: UserRecord }) {
  const [send, session] = [useSend(), useSession()];
  async function reset() {
    const title = `Reset the second factor of ${user.name}?`;
    const message =
      'Their sign-ins end. Next time, their password is enough to sign in or to set up another.';
    if (!(await confirm({ title, message }))) return;
    await send(secondFactorApi.reset, { params: user });
    toastSuccess('Second factor reset');
  }
  if (!user.hasSecondFactor) return null;
  return (
    <ActionButton
      needs={secondFactorApi.reset}
      icon={IconDeviceMobileOff}
      blocker={whyNotGrant(session.user, user.powers)}
      onClick={reset}
    >
      Reset second factor
    </ActionButton>
  );
}

export function RequireFactorButton({ group }: { group: AccessGroup }) {
  const [send, session, isRequired] = [useSend(), useSession(), !group.requiresSecondFactor];
  async function change() {
    const title = `Require a second factor of ${group.name}?`;
    const message = 'Members who have none are signed out, and set one up as they sign in again.';
    if (isRequired && !(await confirm({ title, message }))) return;
    await send(secondFactorApi.require, { params: group, body: { ...group, isRequired } });
    toastSuccess(isRequired ? 'A second factor is required' : 'A second factor is optional');
  }
  return (
    <ActionButton
      needs={secondFactorApi.require}
      icon={IconDeviceMobile}
      blocker={whyNotGrant(session.user, group)}
      onClick={change}
    >
      {isRequired ? 'Require second factor' : 'Stop requiring second factor'}
    </ActionButton>
  );
}
