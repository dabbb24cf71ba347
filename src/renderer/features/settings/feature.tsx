import { IconSettings, IconWorldCog } from '@tabler/icons-react';
import { globalSettingsApi, settingsApi } from '../../../contract/settings';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { SettingsScreen } from './settings-screen';

const system = { access: { module: 'settings', right: 'add' } } as const;
const global = { access: globalSettingsApi.get.access };

export const settings: Feature = {
  screens: [
    {
      path: 'settings/systemsettings',
      ...system,
      Component: () => <SettingsScreen api={settingsApi} />,
    },
    {
      path: 'globalsettings/globalsettings',
      title: 'Global settings',
      ...global,
      enabled: (_, user) => !user.isSystemUser,
      Component: () => <SettingsScreen api={globalSettingsApi} />,
    },
  ],
  menu: [
    {
      label: 'System settings',
      icon: IconSettings,
      to: paths.settings,
      section: 'footer',
      ...system,
    },
    {
      label: 'Global settings',
      icon: IconWorldCog,
      to: paths.globalSettings,
      section: 'footer',
      ...global,
      enabled: (_, user) => user.isSystemUser,
    },
  ],
};
