import { IconSun } from '@tabler/icons-react';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { TodayScreen } from './today-screen';

export const today: Feature = {
  screens: [{ path: 'today', access: 'staff', Component: TodayScreen }],
  menu: [{ label: 'Today', icon: IconSun, to: paths.today, section: 'main', access: 'staff' }],
};
