import { Anchor, Badge, Button, Group, Stack, TextInput } from '@mantine/core';
import { IconDeviceDesktop, IconMap2, IconServer } from '@tabler/icons-react';
import { type SyntheticEvent, useState } from 'react';
import { Link, Navigate } from 'react-router';
import { type Connection, type DesktopStatus, serverConnection } from '../../../contract/desktop';
import { isExposed } from '../../../domain/server-address';
import { callDesktop, useDesktopStatus } from '../../api/desktop';
import { problemOf } from '../../api/request';
import { Doorway } from '../../ui/doorway';
import { Pair } from '../../ui/form/pair';
import { paths } from '../../ui/paths';
import { Failure, Warnings } from '../../ui/states';
import { Choice } from '../setup/choice';

const PLAIN_HTTP =
  'This address is plain HTTP, so anyone on the network could read your password and the records. Ask for an https:// address if you can.';

function Choices({ connection, districtFolder }: DesktopStatus) {
  const [address, setAddress] = useState(connection?.kind === 'server' ? connection.address : '');
  const [opening, setOpening] = useState<Connection['kind'] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const typed = serverConnection.safeParse({ kind: 'server', address });
  const isPlain = typed.success && isExposed(typed.data.address);

  async function open(next: Connection) {
    setOpening(next.kind);
    setFailure(null);
    try {
      await callDesktop('connect', next);
      // Unsaved forms name their user by number, which in another district is someone else.
      sessionStorage.clear();
      location.replace(paths.map);
    } catch (error) {
      setFailure(problemOf(error).detail);
      setOpening(null);
    }
  }
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (typed.success) void open(typed.data);
    else setFailure(typed.error.issues[0]?.message ?? null);
  };
  const waiting = (kind: Connection['kind']) => ({
    loading: opening === kind,
    disabled: opening !== null && opening !== kind,
  });
  const markOf = (kind: Connection['kind']) => connection?.kind === kind && <Badge>In use</Badge>;

  return (
    <Doorway
      title={connection ? 'Change district' : 'Welcome to Dipper'}
      subtitle={
        connection
          ? 'Each keeps its own data and sign-in, so you can come back'
          : 'The operations console of a mosquito-control district'
      }
      width={660}
    >
      <Stack gap="sm">
        <Pair>
          <Choice
            icon={IconMap2}
            title="Look around first"
            mark={markOf('demo')}
            action={
              <Button {...waiting('demo')} onClick={() => void open({ kind: 'demo' })}>
                Explore the demo
              </Button>
            }
          >
            A fictional district in Florida with blocks, plans and work waiting. The first time, it
            takes a few seconds to build.
          </Choice>
          <Choice
            icon={IconDeviceDesktop}
            title="Work on this computer"
            mark={markOf('local')}
            action={
              <Button
                variant="default"
                {...waiting('local')}
                onClick={() => void open({ kind: 'local' })}
              >
                Keep a district here
              </Button>
            }
          >
            {`For a district with one workstation. Its data is kept in ${districtFolder}.`}
          </Choice>
        </Pair>
        <Choice
          icon={IconServer}
          title="Join your office"
          mark={markOf('server')}
          action={
            <Stack component="form" gap="sm" onSubmit={submit}>
              <Group gap={8} align="end" wrap="nowrap">
                <TextInput
                  flex={1}
                  label="Server address"
                  placeholder="https://dipper.example.org"
                  value={address}
                  onChange={(event) => setAddress(event.currentTarget.value)}
                />
                <Button type="submit" variant="default" {...waiting('server')}>
                  {isPlain ? 'Connect anyway' : 'Connect'}
                </Button>
              </Group>
              <Warnings items={isPlain ? [PLAIN_HTTP] : []} />
            </Stack>
          }
        >
          Use the address at which your district&apos;s server opens in a browser.
        </Choice>
        {failure && <Failure>{failure}</Failure>}
      </Stack>
      {connection && !opening && (
        <Anchor component={Link} to={paths.map} ta="center">
          Stay where I am
        </Anchor>
      )}
    </Doorway>
  );
}

export function ConnectionScreen() {
  const status = useDesktopStatus();
  return status ? <Choices {...status} /> : <Navigate to="/" replace />;
}
