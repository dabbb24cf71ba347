import { IconUsers } from '@tabler/icons-react';
import { userList, usersApi } from '../../../contract/users';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { UserList } from './user-list';
import { NewUserScreen, UserScreen } from './user-screens';

const { access } = usersApi.get;

export const users: Feature = {
  screens: [
    { path: 'user/viewuser', access, Component: UserList },
    {
      path: 'user/adduser',
      title: 'Add user',
      access: usersApi.create.access,
      Component: NewUserScreen,
    },
    { path: 'user/edituser/:id', access, Component: UserScreen },
  ],
  menu: [{ label: 'Users', icon: IconUsers, to: paths.users, section: 'Administration', access }],
  lists: [{ list: userList, entity: 'user', linkTo: paths.user }],
};
