import { Button, Group } from '@mantine/core';
import { Link, useLocation } from 'react-router';

/** Links between the screens that share one menu entry. */
export function SiblingScreens({ screens }: { screens: Record<string, string> }) {
  const { pathname } = useLocation();
  const isHere = (to: string) => to.split('?')[0] === pathname;
  return (
    <Group gap={4}>
      {Object.entries(screens).map(([label, to]) => (
        <Button
          key={to}
          component={Link}
          to={to}
          variant={isHere(to) ? 'light' : 'subtle'}
          color={isHere(to) ? undefined : 'gray'}
          aria-current={isHere(to) ? 'page' : undefined}
        >
          {label}
        </Button>
      ))}
    </Group>
  );
}
