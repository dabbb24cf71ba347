import { Checkbox, SimpleGrid, Text, TextInput, Title } from '@mantine/core';
import { IconCopy, IconUsers } from '@tabler/icons-react';
import { useNavigate, useSearchParams } from 'react-router';
import { type AccessGroup, groupInput, groupsApi } from '../../../contract/access-groups';
import { usersApi } from '../../../contract/users';
import { mergeSetsByKey } from '../../../domain/merging';
import {
  GROUP_FLAG_LABELS,
  type GroupFlag,
  whyNotDeactivateGroup,
  whyNotEditGroup,
  whyNotGrant,
} from '../../../domain/rules/people';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { confirmSave } from '../../ui/confirm';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { Narrow, Page } from '../../ui/page';
import { idsIn, paths } from '../../ui/paths';
import { ActiveButton, DeleteButton } from '../../ui/record-buttons';
import { InactiveBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { useWords } from '../../ui/use-words';
import { WithRecord } from '../../ui/with-record';
import { RequireFactorButton } from '../second-factor/admin-buttons';
import { ListColumns } from './list-columns';
import { RightsMatrix } from './rights-matrix';

const PARENT = { label: 'Access groups', to: paths.groups };

function GroupForm({
  group,
  model = group,
}: {
  group?: AccessGroup;
  model?: AccessGroup | undefined;
}) {
  const [send, navigate, session, words] = [useSend(), useNavigate(), useSession(), useWords()];
  const copied = groupInput.parse(model ?? { name: 'New' });
  const form = useRecordForm({
    draft: `group ${group?.id ?? `like ${model?.id}`}`,
    initial: { ...copied, version: group?.version ?? 1, name: group?.name ?? '' },
    schema: groupInput,
    merge: { rights: mergeSetsByKey, columns: mergeSetsByKey },
    async save(body, options, { version }) {
      if (!group) return send(groupsApi.create, { body }, options);
      const isGivingUp =
        group.id === session.user.roleId && whyNotGrant({ ...body, isSuperAdmin: false }, group);
      const message =
        'This is your own group, and you could not grant again what you are taking from it. Save it?';
      if (isGivingUp) await confirmSave(message);
      return send(groupsApi.update, { params: group, body: { ...body, version } });
    },
    onSaved({ id, name }) {
      toastSuccess(`Saved ${name}`);
      if (!group) void navigate(paths.group(id), { replace: true });
    },
  });
  const { rights, columns } = form.values;
  const readOnly = group
    ? (whyNotOpen(session, groupsApi.update) ?? whyNotEditGroup(session.user, group))
    : null;
  return (
    <PageForm form={form} cancelTo={group ? undefined : paths.groups} readOnly={readOnly}>
      <SimpleGrid cols={2} spacing={20} verticalSpacing={14}>
        <TextInput label="Name" withAsterisk autoFocus={!group} {...form.field('name')} />
        <TextInput label="Description" {...form.field('description')} />
        {(Object.entries(GROUP_FLAG_LABELS) as [GroupFlag, string][]).map(([flag, label]) => (
          <Checkbox
            key={flag}
            label={words(label)}
            disabled={!session.user.isSuperAdmin && !session.user[flag] && !form.values[flag]}
            {...form.field(flag, { type: 'checkbox' })}
          />
        ))}
      </SimpleGrid>
      <div>
        <Title order={2} mt="xs">
          Rights
        </Title>
        <Text c="dimmed">
          Status covers approving, locking and deactivating. You can grant only what you hold.
        </Text>
      </div>
      <RightsMatrix rights={rights} onChange={(next) => form.set({ rights: next })} />
      <Title order={2} mt="xs">
        List columns
      </Title>
      <ListColumns
        columns={columns}
        rights={rights}
        onChange={(next) => form.set({ columns: next })}
      />
    </PageForm>
  );
}

export function NewGroupScreen() {
  const [modelId] = idsIn(useSearchParams()[0].get('copy'));
  return (
    <Page title={modelId ? 'Copy access group' : 'Add access group'} parent={PARENT}>
      <Narrow>
        {modelId ? (
          <WithRecord route={groupsApi.get} id={modelId}>
            {(model) => <GroupForm model={model} />}
          </WithRecord>
        ) : (
          <GroupForm />
        )}
      </Narrow>
    </Page>
  );
}

function GroupPage({ group }: { group: AccessGroup }) {
  const [navigate, { user }] = [useNavigate(), useSession()];
  const members = count(group.userCount, 'active user');
  const blocker = whyNotDeactivateGroup(user, group);
  return (
    <Page
      name={group.name}
      parent={PARENT}
      badges={!group.active && <InactiveBadge />}
      actions={
        <>
          <ActionButton
            needs={usersApi.get}
            icon={IconUsers}
            to={`${paths.users}?accessGroupIds=${group.id}`}
          >
            {members}
          </ActionButton>
          <ActionButton
            needs={groupsApi.create}
            icon={IconCopy}
            to={`${paths.addGroup}?copy=${group.id}`}
          >
            Copy
          </ActionButton>
          <RequireFactorButton group={group} />
          <ActiveButton
            records={[group]}
            route={groupsApi.setActive}
            blocker={blocker}
            consequence={`It has ${members}, who would be signed out and kept out.`}
          />
          <DeleteButton
            records={[group]}
            route={groupsApi.remove}
            blocker={blocker}
            onDone={() => void navigate(paths.groups, { replace: true })}
          />
        </>
      }
    >
      <Narrow>
        <WithHistory route={groupsApi.history} id={group.id}>
          <GroupForm group={group} />
        </WithHistory>
      </Narrow>
    </Page>
  );
}

export const GroupScreen = () => (
  <WithRecord route={groupsApi.get}>{(group) => <GroupPage group={group} />}</WithRecord>
);
