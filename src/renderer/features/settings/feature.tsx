import { IconSettings, IconWorldCog } from '@tabler/icons-react';
import { globalSettingsApi, type SettingsApi, settingsApi } from '../../../contract/settings';
import type { Guarded } from '../../api/session';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { SettingsScreen } from './settings-screen';

const system = { access: { module: 'settings', right: 'add' } } as const;
const global = { access: globalSettingsApi.get.access };

const findsIn = ({ tabs, title }: SettingsApi, path: string, needs: Guarded) =>
  Object.entries(tabs).flatMap(([tab, settings]) =>
    Object.entries(settings).map(([name, { label }]) => ({
      ...needs,
      label,
      kind: `${title}: ${tab}`,
      keywords: name,
      to: `${path}?${new URLSearchParams({ tab })}#${name}`,
    })),
  );

const entry = { label: 'System settings', icon: IconSettings, to: paths.settings, ...system };

export const settings: Feature = {
  finds: [
    ...findsIn(settingsApi, paths.settings, system),
    ...findsIn(globalSettingsApi, paths.globalSettings, global),
  ],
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
    { ...entry, section: 'Administration' },
    { ...entry, section: 'footer' },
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
