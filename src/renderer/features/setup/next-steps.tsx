import { Alert, Anchor, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconListCheck } from '@tabler/icons-react';
import { Link } from 'react-router';
import { MASTERS } from '../../../contract/masters';
import { settingsApi } from '../../../contract/settings';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { paths } from '../../ui/paths';

const step = (to: string, label: string) => (
  <Anchor component={Link} to={to} underline="always" c="inherit">
    {label}
  </Anchor>
);

/** Shown to an administrator until the district has a zone. */
export function NextSteps() {
  const [isDismissed, dismiss] = useLocalStorage({
    key: 'next-steps-dismissed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const isWanted = useCan()(settingsApi.update) && !isDismissed;
  const zones = useApi(MASTERS.zones.options, isWanted ? {} : null).data;
  if (zones?.length !== 0) return null;
  return (
    <Alert
      icon={<IconListCheck size={17} />}
      radius={0}
      px={20}
      py={7}
      flex="none"
      role="region"
      aria-label="Next steps"
      withCloseButton
      closeButtonLabel="Dismiss the next steps"
      onClose={() => dismiss(true)}
    >
      <Text>
        To finish setting up, {step(`${paths.settings}?tab=Mail`, 'connect your mail')},{' '}
        {step(paths.addUser, 'invite your staff')} and{' '}
        {step(paths.master(MASTERS.zones), 'map out the district')}.
      </Text>
    </Alert>
  );
}
