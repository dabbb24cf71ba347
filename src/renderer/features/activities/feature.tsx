import { IconClockPlay } from '@tabler/icons-react';
import { activitiesApi } from '../../../contract/activities';
import type { Feature } from '../../shell/feature';
import { Scroll } from '../../ui/page';
import { ActivityPanel } from './activity-panel';

const Panel = () => (
  <Scroll>
    <ActivityPanel />
  </Scroll>
);

export const activities: Feature = {
  tabs: [
    {
      id: 'activity',
      title: 'Activity',
      icon: IconClockPlay,
      access: activitiesApi.start.access,
      Panel,
    },
  ],
};
