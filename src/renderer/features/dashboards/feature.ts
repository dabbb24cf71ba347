import { IconChartBar, IconExternalLink } from '@tabler/icons-react';
import { dashboardApi } from '../../../contract/dashboard';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { DashboardScreen } from './dashboard-screen';

const { access } = dashboardApi.get;

export const dashboards: Feature = {
  screens: [{ path: 'dashboard', access, Component: DashboardScreen }],
  menu: [
    { label: 'Dashboard', icon: IconChartBar, to: paths.dashboard, section: 'main', access },
    {
      label: 'Outside dashboard',
      icon: IconExternalLink,
      to: '/pbidashboards',
      outside: (settings) => settings.DASHBOARD_URL,
      section: 'main',
      access,
      enabled: (settings) => settings.DASHBOARD_URL !== '',
    },
  ],
};
