import { Badge, Group } from '@mantine/core';
import { IconBuildingCommunity, IconPlus, IconUsers } from '@tabler/icons-react';
import { MASTERS } from '../../../contract/masters';
import { userList, usersApi } from '../../../contract/users';
import { addDays } from '../../../domain/time';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { ActiveButton } from '../../ui/record-buttons';
import { useDates } from '../../ui/use-dates';

export const ENDS_SIGN_INS = 'They are signed out at once. Their records stay.';
const WARNING_DAYS = 60;

export function LicenceBadge({
  expiresOn,
  prefix = '',
}: {
  expiresOn: string | null;
  prefix?: string;
}) {
  const today = useDates().today();
  if (!expiresOn || expiresOn > addDays(today, WARNING_DAYS)) return null;
  const hasExpired = expiresOn < today;
  return (
    <Badge color={hasExpired ? 'red' : 'yellow'} flex="none">
      {prefix}
      {hasExpired ? 'expired' : 'expiring'}
    </Badge>
  );
}

export function UserList() {
  const { day } = useDates();
  return (
    <RecordList
      list={userList}
      filters={[
        {
          key: 'accessGroupIds',
          label: 'Access group',
          type: 'choices',
          options: optionsOf(useOptions('accessGroups')),
        },
        {
          key: 'departmentIds',
          label: 'Department',
          type: 'choices',
          options: optionsOf(useOptions('departments')),
        },
        { key: 'active', label: 'Active', type: 'flag' },
        { key: 'licenceExpiresBy', label: 'Licence expires by', type: 'date' },
      ]}
      cells={{
        name: { linkTo: ({ id }) => paths.user(id) },
        licenceExpiresOn: {
          width: 190,
          render: ({ licenceExpiresOn }) => (
            <Group gap={8} wrap="nowrap">
              {day(licenceExpiresOn ?? '')}
              <LicenceBadge expiresOn={licenceExpiresOn} />
            </Group>
          ),
        },
        active: {
          width: 90,
          render: ({ active, isInvited }) =>
            active && isInvited ? <Badge color="yellow">Invited</Badge> : undefined,
        },
      }}
      actions={
        <>
          <ActionButton icon={IconBuildingCommunity} to={paths.master(MASTERS.departments)}>
            Departments
          </ActionButton>
          <ActionButton primary needs={usersApi.create} icon={IconPlus} to={paths.addUser}>
            Add user
          </ActionButton>
        </>
      }
      bulk={(rows, clear) => (
        <ActiveButton
          records={rows}
          route={usersApi.setActive}
          consequence={ENDS_SIGN_INS}
          onDone={clear}
        />
      )}
      empty={{
        icon: IconUsers,
        title: 'No users',
        hint: 'Add the people who work at the district.',
      }}
    />
  );
}
