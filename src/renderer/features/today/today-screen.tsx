import { Paper, Text, Title } from '@mantine/core';
import { IconSun } from '@tabler/icons-react';
import { activitiesApi } from '../../../contract/activities';
import { isOffered, useSession } from '../../api/session';
import { useDirectory } from '../../ui/directory';
import { Page, Scroll } from '../../ui/page';
import { Empty } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { ActivityPanel } from '../activities/activity-panel';
import classes from './today.module.css';

const MyActivity = () => (
  <Paper withBorder p="sm" component="section" aria-label="My activity">
    <Title order={2} size="h4" mb={8}>
      My activity
    </Title>
    <ActivityPanel isFolded />
  </Paper>
);

/** Each feature adds its own cards, and rights decide whose page they are on. */
export function TodayScreen() {
  const [session, { today: offered }, { day, today }] = [useSession(), useDirectory(), useDates()];
  // Someone who oversees the district, or sits at its desk, comes here for that first.
  const isInOffice = session.user.isAdmin || offered.some(({ id }) => id === 'dispatch');
  const sections = isInOffice ? ['district', 'mine'] : ['mine', 'district'];
  const hasActivity = isOffered(session, activitiesApi.start);
  return (
    <Page title="Today" badges={<Text c="dimmed">{day(today())}</Text>}>
      {offered.length === 0 && !hasActivity ? (
        <Empty icon={IconSun} title="Nothing comes to you here">
          Work that is yours to do or approve appears on this page.
        </Empty>
      ) : (
        <Scroll>
          <div className={classes.cards}>
            {sections.map((section) => [
              section === 'mine' && hasActivity && <MyActivity key="activity" />,
              ...offered
                .filter((entry) => entry.section === section)
                .map(({ id, Card }) => <Card key={id} />),
            ])}
          </div>
        </Scroll>
      )}
    </Page>
  );
}
