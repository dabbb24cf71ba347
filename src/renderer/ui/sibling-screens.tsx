import { Button, Group } from '@mantine/core';
import { Link, useLocation } from 'react-router';

/** Links between the screens that share one menu entry. */
export function SiblingScreens({ screens }: { screens: Record<string, string> }) {
  const { pathname } = useLocation();
  return (
    <Group gap={4}>
      {Object.entries(screens).map(([label, to]) => (
        <Button
          key={to}
          component={Link}
          to={to}
          variant={to === pathname ? 'light' : 'subtle'}
          color={to === pathname ? undefined : 'gray'}
          aria-current={to === pathname ? 'page' : undefined}
        >
          {label}
        </Button>
      ))}
    </Group>
  );
}
