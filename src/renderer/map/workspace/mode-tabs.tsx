import { Anchor, Button, Group, NavLink } from '@mantine/core';
import { Link } from 'react-router';
import { Scroll } from '../../ui/page';
import { useWords } from '../../ui/use-words';
import { useRegistry } from '../registry';
import { useWorkspace } from './context';

export function CreateTab() {
  const [words, { startMode }] = [useWords(), useWorkspace()];
  return (
    <Scroll>
      {useRegistry().modes.map(
        ({ id, title, icon: Icon, browse }) =>
          browse && (
            <Group key={id} justify="space-between" gap={8} wrap="nowrap">
              <Button
                variant="default"
                flex={1}
                justify="start"
                leftSection={<Icon size={17} stroke={1.7} />}
                onClick={() => startMode(id)}
              >
                {words(title)}
              </Button>
              <Anchor component={Link} to={browse.to} ta="end">
                {browse.label}
              </Anchor>
            </Group>
          ),
      )}
    </Scroll>
  );
}

export function ToolsTab() {
  const [words, { startMode }] = [useWords(), useWorkspace()];
  return (
    <Scroll>
      <div>
        {useRegistry().modes.map(
          ({ id, title, icon: Icon, helps }) =>
            helps && (
              <NavLink
                key={id}
                component="button"
                px={6}
                bdrs="sm"
                aria-label={title}
                label={title}
                description={words(helps)}
                leftSection={<Icon size={20} stroke={1.6} />}
                onClick={() => startMode(id)}
              />
            ),
        )}
      </div>
    </Scroll>
  );
}
