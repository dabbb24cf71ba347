import { Box, Button } from '@mantine/core';
import { IconPlayerPlay, IconPlayerStopFilled } from '@tabler/icons-react';
import { activitiesApi } from '../../../contract/activities';
import { useApi } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { useDates } from '../../ui/use-dates';
import { ActivityPanel } from './activity-panel';

export function ActivityButton() {
  const { time } = useDates();
  const activity = useApi(activitiesApi.current, {}).data;
  const Icon = activity ? IconPlayerStopFilled : IconPlayerPlay;
  return (
    <Button
      variant={activity ? 'light' : 'default'}
      fw={500}
      leftSection={<Icon size={14} />}
      onClick={() => openDialog('Activity', (close) => <ActivityPanel onDone={close} />)}
    >
      {activity?.actionType ?? 'No activity'}
      {activity && (
        <Box component="span" visibleFrom="md">
          &nbsp;since {time(activity.startedAt)}
        </Box>
      )}
    </Button>
  );
}
