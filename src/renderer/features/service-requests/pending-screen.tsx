import { Anchor, Badge, Button, Group, Kbd, Text, Title, UnstyledButton } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { Link } from 'react-router';
import { dispatchApi } from '../../../contract/dispatch';
import {
  type RequestRow,
  type ServiceRequest,
  serviceRequestsApi,
} from '../../../contract/service-requests';
import { at } from '../../../domain/arrays';
import { isWorking } from '../../../domain/rules/service-requests';
import { describeAge } from '../../../domain/time';
import { useApi } from '../../api/hooks';
import { highlight } from '../../map/paint';
import { roomyBox, SideMap } from '../../map/side-map';
import { pointOf } from '../../map/use-place';
import { Footer, Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Empty, Loaded } from '../../ui/states';
import { useIsDark } from '../../ui/theme-toggle';
import { useKeys } from '../../ui/use-keys';
import classes from '../approvals/approvals.module.css';
import { RequestFacts } from './request-facts';
import { titleOf } from './request-status';
import { nearbyLayers, SurroundingsLists, useSurroundings } from './surroundings';
import { TriageButtons, triageOf } from './triage';

function Submission({ request }: { request: ServiceRequest }) {
  const [around, { convert, ignore, merge }] = [useSurroundings(request), triageOf(request)];
  useKeys({ c: convert, i: ignore, m: () => merge() });
  const mergeInto = (other: RequestRow) =>
    isWorking(other) && (
      <Button variant="default" h={24} px={8} onClick={() => merge(other)}>
        Merge here
      </Button>
    );
  return (
    <>
      <Scroll>
        <Title order={2}>
          <Anchor component={Link} to={paths.serviceRequest(request.id)} inherit c="inherit">
            {titleOf(request)}
          </Anchor>
        </Title>
        <RequestFacts request={request} />
        {around && <SurroundingsLists around={around} onHistory={mergeInto} onNearby={mergeInto} />}
      </Scroll>
      <Footer>
        <Group gap={6}>
          <TriageButtons request={request} />
        </Group>
        <Text size="xs" c="dimmed">
          <Kbd size="xs">C</Kbd> convert <Kbd size="xs">M</Kbd> merge <Kbd size="xs">I</Kbd> ignore{' '}
          <Kbd size="xs">↑</Kbd> <Kbd size="xs">↓</Kbd> move
        </Text>
      </Footer>
    </>
  );
}

function Desk({ items }: { items: RequestRow[] }) {
  // The same one stays in hand as others arrive. Once it is dealt with, the next takes its place.
  const [held, hold] = useState({ index: 0, id: at(items, 0).id });
  const found = items.findIndex(({ id }) => id === held.id);
  const index = found >= 0 ? found : Math.min(held.index, items.length - 1);
  const item = at(items, index);
  if (held.id !== item.id || held.index !== index) hold({ index, id: item.id });
  const goTo = (next: number) => items[next] && hold({ index: next, id: items[next].id });
  useKeys({ arrowdown: () => goTo(index + 1), arrowup: () => goTo(index - 1) });
  const query = useApi(serviceRequestsApi.get, { params: { id: item.id } });
  const around = useSurroundings({ ...item, address: item.name });
  const pin = useMemo(() => pointOf(item), [item]);
  const layers = [...nearbyLayers(around, useIsDark()), ...(pin ? highlight('pin', pin) : [])];
  const now = new Date().toISOString();
  return (
    <div className={classes.layout}>
      <div className={classes.column} style={{ gridArea: 'queue', overflow: 'auto' }} role="list">
        {items.map(({ id, name, type, isUrgent, receivedAt }, place) => (
          <div key={id} role="listitem" className={classes.item} data-current={place === index}>
            <UnstyledButton
              flex={1}
              miw={0}
              py={8}
              pr="sm"
              aria-current={place === index}
              onClick={() => goTo(place)}
            >
              <Group gap={6} wrap="nowrap">
                <Text fw={550} truncate>
                  {name}
                </Text>
                {isUrgent && (
                  <Badge color="red" flex="none">
                    Urgent
                  </Badge>
                )}
              </Group>
              <Text size="xs" c="dimmed" truncate>
                {type} · {describeAge(receivedAt, now)}
              </Text>
            </UnstyledButton>
          </div>
        ))}
      </div>
      <div className={classes.column} style={{ gridArea: 'evidence' }}>
        <Loaded query={query}>
          {(request) => <Submission key={request.id} request={request} />}
        </Loaded>
      </div>
      <div style={{ gridArea: 'map', display: 'grid' }}>
        <SideMap focus={roomyBox(roomyBox(pin))} layers={layers} />
      </div>
    </div>
  );
}

export const PendingScreen = () => (
  <Page title="Pending requests">
    <Loaded query={useApi(dispatchApi.desk, {})}>
      {({ pending }) =>
        pending.length > 0 ? (
          <Desk items={pending} />
        ) : (
          <Empty icon={IconInbox} title="Nothing is pending">
            What residents send from the public page appears here at once.
          </Empty>
        )
      }
    </Loaded>
  </Page>
);
