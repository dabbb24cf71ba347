import { IconUserCog } from '@tabler/icons-react';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { PreferencesScreen } from './preferences-screen';

const access = 'self';

export const preferences: Feature = {
  screens: [{ path: 'user/userpreference', access, Component: PreferencesScreen }],
  finds: [
    {
      label: 'Change password',
      kind: 'My preferences',
      to: `${paths.preferences}#password`,
      access,
    },
    { label: 'Sign out', keywords: 'log out', to: '/signout', access },
  ],
  menu: [
    {
      label: 'My preferences',
      icon: IconUserCog,
      to: paths.preferences,
      section: 'footer',
      access,
    },
  ],
};
