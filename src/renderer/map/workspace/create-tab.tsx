import { Anchor, Button, Group } from '@mantine/core';
import { Link } from 'react-router';
import { Scroll } from '../../ui/page';
import { useWords } from '../../ui/use-words';
import { useRegistry } from '../registry';
import { useWorkspace } from './context';

export function CreateTab() {
  const words = useWords();
  const { startMode } = useWorkspace();
  return (
    <Scroll>
      {useRegistry().modes.map(
        ({ id, title, icon: Icon, browse }) =>
          browse && (
            <Group key={id} justify="space-between" gap={8} wrap="nowrap">
              <Button
                variant="default"
                w={190}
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
