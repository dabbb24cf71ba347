import { Badge, PasswordInput, Title } from '@mantine/core';
import { IconHistory, IconMailForward } from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { auditList } from '../../../contract/audit';
import type { Delivery } from '../../../contract/mail';
import {
  password as passwordRule,
  userInput,
  type UserRecord,
  usersApi,
} from '../../../contract/users';
import { whyNotDeactivateUser, whyNotGrant, whyNotSendLink } from '../../../domain/rules/people';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { Narrow, Page } from '../../ui/page';
import { paths } from '../../ui/paths';
import { ActiveButton } from '../../ui/record-buttons';
import { InactiveBadge } from '../../ui/status';
import { toastCentred, toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { ResetFactorButton } from '../second-factor/admin-buttons';
import { UserFields, valuesOf } from './user-fields';
import { ENDS_SIGN_INS, LicenceBadge } from './user-list';

const PARENT = { label: 'Users', to: paths.users };

function tellOf(delivery: Delivery, { email }: UserRecord): void {
  if (delivery === 'sending') return toastSuccess(`A link is on its way to ${email}`);
  toastCentred(
    'The mail is queued, not sent',
    `No mail server is set yet. Set one in System settings, or copy the link for ${email} from the mail outbox.`,
  );
}

export function NewUserScreen() {
  const [send, navigate] = [useSend(), useNavigate()];
  // Apart from the form, so that it never reaches a stored draft.
  const [password, setPassword] = useState('');
  const form = useRecordForm({
    draft: 'user new',
    initial: valuesOf(),
    schema: userInput,
    check({ email }) {
      if (!password)
        return email ? {} : { email: 'Please enter an address to send the invitation to' };
      const fault = passwordRule.safeParse(password).error?.issues[0]?.message;
      return fault ? { password: fault } : {};
    },
    save: (input, options) =>
      send(usersApi.create, { body: { ...input, password: password || null } }, options),
    onSaved(user) {
      if (user.invitation) tellOf(user.invitation, user);
      else toastSuccess(`Added ${user.name}`);
      void navigate(paths.user(user.id), { replace: true });
    },
  });
  return (
    <Page title="Add user" parent={PARENT}>
      <Narrow>
        <PageForm
          form={form}
          cancelTo={paths.users}
          submit={password ? 'Add user' : 'Add and invite'}
        >
          <UserFields field={form.field} />
          <Title order={2} mt="xs">
            First sign-in
          </Title>
          <PasswordInput
            label="Password"
            description="Leave it empty, and they are invited by e-mail to choose their own."
            autoComplete="new-password"
            value={password}
            error={form.errors.password}
            onChange={(event) => setPassword(event.currentTarget.value)}
          />
        </PageForm>
      </Narrow>
    </Page>
  );
}

function UserPage({ user }: { user: UserRecord }) {
  const [send, session, { dateTime }] = [useSend(), useSession(), useDates()];
  const form = useRecordForm({
    draft: `user ${user.id}`,
    initial: valuesOf(user),
    schema: userInput,
    save: (input, _, { version }) =>
      send(usersApi.update, { params: user, body: { ...input, version } }),
    onSaved: ({ name }) => toastSuccess(`Saved ${name}`),
  });
  const outranks = whyNotGrant(session.user, user.powers);
  const details = (
    <PageForm form={form} readOnly={whyNotOpen(session, usersApi.update) ?? outranks}>
      <Facts
        items={{ 'Last sign-in': user.lastSignInAt ? dateTime(user.lastSignInAt) : 'Never' }}
      />
      <UserFields field={form.field} id={user.id} />
    </PageForm>
  );
  return (
    <Page
      name={user.name}
      parent={PARENT}
      badges={
        <>
          {!user.active && <InactiveBadge />}
          {user.active && user.isInvited && <Badge color="yellow">Invited</Badge>}
          <LicenceBadge expiresOn={user.licenceExpiresOn} prefix="Licence " />
        </>
      }
      actions={
        <>
          <ActionButton
            needs={usersApi.sendLink}
            icon={IconMailForward}
            blocker={outranks ?? whyNotSendLink(user)}
            onClick={async () =>
              tellOf((await send(usersApi.sendLink, { params: user })).delivery, user)
            }
          >
            {user.isInvited ? 'Invite again' : 'Send password link'}
          </ActionButton>
          <ResetFactorButton user={user} />
          <ActionButton
            needs={auditList.page}
            icon={IconHistory}
            to={`${paths.audit}?userIds=${user.id}`}
          >
            What they did
          </ActionButton>
          <ActiveButton
            records={[user]}
            route={usersApi.setActive}
            blocker={outranks ?? whyNotDeactivateUser(session.user, user)}
            consequence={ENDS_SIGN_INS}
          />
        </>
      }
    >
      <Narrow>
        <WithHistory route={usersApi.history} id={user.id}>
          {details}
        </WithHistory>
      </Narrow>
    </Page>
  );
}

export const UserScreen = () => (
  <WithRecord route={usersApi.get}>{(user) => <UserPage user={user} />}</WithRecord>
);
