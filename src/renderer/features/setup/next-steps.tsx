import { Anchor } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconListCheck } from '@tabler/icons-react';
import { Link } from 'react-router';
import { MASTERS } from '../../../contract/masters';
import { settingsApi } from '../../../contract/settings';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { Banner } from '../../ui/banner';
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
    <Banner label="Next steps" icon={IconListCheck} onDismiss={() => dismiss(true)}>
      To finish setting up, {step(`${paths.settings}?tab=Mail`, 'connect your mail')},{' '}
      {step(paths.addUser, 'invite your staff')} and{' '}
      {step(paths.master(MASTERS.zones), 'map out the district')}.
    </Banner>
  );
}
