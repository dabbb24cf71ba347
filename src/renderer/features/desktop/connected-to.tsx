import { Anchor, Button, Text } from '@mantine/core';
import { Link } from 'react-router';
import type { Connection } from '../../../contract/desktop';
import { useDesktopStatus } from '../../api/desktop';
import { Doorway } from '../../ui/doorway';
import { paths } from '../../ui/paths';
import { Failure } from '../../ui/states';

const PLACES = { demo: 'The demo, on this computer', local: 'Kept on this computer' };

const placeOf = (connection: Connection) =>
  connection.kind === 'server' ? connection.address : PLACES[connection.kind];

/** Says where a password would go, and leads to the choice of another district. */
export function ConnectedTo() {
  const connection = useDesktopStatus()?.connection;
  if (!connection) return null;
  return (
    <Text size="xs" c="dimmed" ta="center" style={{ overflowWrap: 'anywhere' }}>
      {placeOf(connection)} ·{' '}
      <Anchor component={Link} to={paths.connection} size="xs" underline="always">
        Change district
      </Anchor>
    </Text>
  );
}

/** In place of sign-in, which needs the server. */
export function NoServer({ cause }: { cause: string }) {
  return (
    <Doorway title="Waiting for the server" subtitle="Dipper keeps trying by itself">
      <Failure>{cause}</Failure>
      <Button component={Link} to={paths.connection} variant="default">
        Change district
      </Button>
    </Doorway>
  );
}
