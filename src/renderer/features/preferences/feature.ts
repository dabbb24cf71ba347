import { IconUserCog } from '@tabler/icons-react';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { PreferencesScreen } from './preferences-screen';

const access = 'self';

export const preferences: Feature = {
  screens: [{ path: 'user/userpreference', access, Component: PreferencesScreen }],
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
