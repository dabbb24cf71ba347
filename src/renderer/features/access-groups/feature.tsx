import { IconPlus, IconShieldLock } from '@tabler/icons-react';
import { groupList, groupsApi } from '../../../contract/access-groups';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { GroupScreen, NewGroupScreen } from './group-screens';

const GroupList = () => (
  <RecordList
    list={groupList}
    filters={[
      { key: 'active', label: 'Active', type: 'flag' },
      { key: 'isAdmin', label: 'Approves', type: 'flag' },
    ]}
    cells={{
      name: { width: 220, linkTo: ({ id }) => paths.group(id) },
      isAdmin: { width: 110 },
      active: { width: 90 },
    }}
    actions={
      <ActionButton primary needs={groupsApi.create} icon={IconPlus} to={paths.addGroup}>
        Add access group
      </ActionButton>
    }
    empty={{ icon: IconShieldLock, title: 'No access groups', hint: 'Add one for each job.' }}
  />
);

const { access } = groupsApi.get;

export const accessGroups: Feature = {
  screens: [
    { path: 'accessgroup', access, Component: GroupList },
    {
      path: 'accessgroup/addaccessgroup',
      title: 'Add access group',
      access: groupsApi.create.access,
      Component: NewGroupScreen,
    },
    { path: 'accessgroup/editaccessgroup/:id', access, Component: GroupScreen },
  ],
  menu: [
    {
      label: 'Access groups',
      icon: IconShieldLock,
      to: paths.groups,
      section: 'Administration',
      access,
    },
  ],
  lists: [{ list: groupList, entity: 'accessGroup', linkTo: paths.group }],
};
