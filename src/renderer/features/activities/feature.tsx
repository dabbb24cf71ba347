import { IconClockPlay } from '@tabler/icons-react';
import { activitiesApi } from '../../../contract/activities';
import type { Feature } from '../../shell/feature';
import { Narrow, Page, Scroll } from '../../ui/page';
import { ActivityPanel } from './activity-panel';

const Panel = () => (
  <Scroll>
    <ActivityPanel />
  </Scroll>
);

const ActivityScreen = () => (
  <Page title="Activity">
    <Narrow>
      <Panel />
    </Narrow>
  </Page>
);

export const activities: Feature = {
  screens: [
    {
      path: 'activity/addactivity',
      title: 'Add activity',
      access: activitiesApi.start.access,
      Component: ActivityScreen,
    },
  ],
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
