import { Button, Group } from '@mantine/core';
import { Link, useLocation } from 'react-router';
import { useCurrentList } from './current-list';

/** Links between the screens that share one menu entry, which leads to the first. */
export function SiblingScreens({ screens }: { screens: Record<string, string> }) {
  const { pathname } = useLocation();
  const addresses = Object.values(screens);
  const here = addresses.find((to) => to.split('?')[0] === pathname) ?? addresses[0];
  useCurrentList(addresses[0]);
  return (
    <Group gap={4}>
      {Object.entries(screens).map(([label, to]) => (
        <Button
          key={to}
          component={Link}
          to={to}
          variant={to === here ? 'light' : 'subtle'}
          color={to === here ? undefined : 'gray'}
          aria-current={to === here ? 'page' : undefined}
        >
          {label}
        </Button>
      ))}
    </Group>
  );
}
