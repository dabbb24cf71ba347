import { IconSettings } from '@tabler/icons-react';
import { settingsApi } from '../../../contract/settings';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { SettingsScreen } from './settings-screen';

const { access } = settingsApi.get;

export const settings: Feature = {
  screens: [{ path: 'settings/systemsettings', access, Component: SettingsScreen }],
  menu: [
    { label: 'System settings', icon: IconSettings, to: paths.settings, section: 'footer', access },
  ],
};
