import { IconChartBar } from '@tabler/icons-react';
import type { Feature } from '../../shell/feature';

export const dashboards: Feature = {
  menu: [
    {
      label: 'Outside dashboard',
      icon: IconChartBar,
      to: '/pbidashboards',
      outside: (settings) => settings.DASHBOARD_URL,
      section: 'main',
      access: { module: 'dashboards', right: 'list' },
      enabled: (settings) => settings.DASHBOARD_URL !== '',
    },
  ],
};
