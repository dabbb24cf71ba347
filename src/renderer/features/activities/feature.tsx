import { IconClockPlay } from '@tabler/icons-react';
import { activitiesApi, activityList, hoursList } from '../../../contract/activities';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import type { Feature } from '../../shell/feature';
import { RelatedRow } from '../../ui/facts';
import { Narrow, Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import { ActivityCard } from './activity-card';
import { ActivityList, HoursList } from './activity-lists';
import { ActivityPanel } from './activity-panel';

const Panel = () => (
  <Scroll>
    <ActivityPanel />
  </Scroll>
);

const ActivityScreen = () => (
  <Page title="Activity" parent={{ label: 'Activities', to: paths.activities }}>
    <Narrow>
      <Panel />
    </Narrow>
  </Page>
);

/** It only takes room on the page while there is something to mend. */
function SentBack() {
  const [{ user }, { date }] = [useSession(), useDates()];
  const query = useApi(activityList.page, {
    query: { userIds: String(user.id), statuses: 'rejected' },
  });
  return query.data?.total ? (
    <TodayCard title="Sent back to you" query={query} total={({ total }) => total} empty="">
      {({ items }) =>
        items.map(({ id, actionType, decisionReason, startedAt }) => (
          <RelatedRow key={id} name={`${actionType}: ${decisionReason}`} to={paths.activity(id)}>
            {date(startedAt)}
          </RelatedRow>
        ))
      }
    </TodayCard>
  ) : null;
}

const [{ access }, adding] = [activityList.page, activitiesApi.start.access];

export const activities: Feature = {
  screens: [
    { path: 'activity/viewactivity', access, Component: ActivityList },
    { path: 'activity/hours', title: 'Hours', access, Component: HoursList },
    {
      path: 'activity/addactivity',
      title: 'Add activity',
      access: adding,
      Component: ActivityScreen,
    },
    { path: 'activitycard', access, Component: ActivityList },
    { path: 'activitycard/:id', access, Component: ActivityCard },
  ],
  lists: [{ list: activityList, entity: 'activity', linkTo: paths.activity }, { list: hoursList }],
  menu: [
    {
      label: 'Activities',
      icon: IconClockPlay,
      to: paths.activities,
      section: 'Field work',
      access,
    },
  ],
  today: [{ id: 'sentBack', section: 'mine', access, Card: SentBack }],
  tabs: [{ id: 'activity', title: 'Activity', icon: IconClockPlay, access: adding, Panel }],
};
