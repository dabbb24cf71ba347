import { Anchor, Badge, Group, Kbd, Text, Title } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { activitiesApi, type Activity } from '../../../contract/activities';
import { approvalsApi, type Waiting } from '../../../contract/approvals';
import { type Block, blocksApi } from '../../../contract/blocks';
import { reconciliationsApi } from '../../../contract/reconciliations';
import { at } from '../../../domain/arrays';
import { whyNotTreatBlock } from '../../../domain/rules/blocks';
import { whyNotDecideCount } from '../../../domain/rules/reconciliations';
import { count } from '../../../domain/text';
import { useApi } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { useSettings } from '../../api/session';
import { EXCLUSION_LEGEND } from '../../map/exclusion-layers';
import { Legend } from '../../map/legend';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { siteDots } from '../../map/site-dots';
import { ActionButton } from '../../ui/action-button';
import { useDecisions } from '../../ui/decision-buttons';
import { Footer, Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Empty, Loaded } from '../../ui/states';
import { toastError } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { useKeys } from '../../ui/use-keys';
import { useWords } from '../../ui/use-words';
import { ActivityEvidence } from '../activities/activity-evidence';
import { associatedSites, BlockFacts, BlockRelations } from '../blocks/block-facts';
import { AlertMessage } from '../plan-requests/request-screens';
import { CountEvidence } from '../reconciliations/count-findings';
import classes from './approvals.module.css';
import { keyOf, Queue } from './queue';

function Evidence({ item, block }: { item: Waiting; block: Block }) {
  const [{ dateTime }, words] = [useDates(), useWords()];
  const request = item.kind === 'planRequest' && block.requests.find(({ id }) => id === item.id);
  return (
    <Scroll>
      <div>
        <Text size="xs" c="dimmed">
          {request ? 'Treatment requested for' : words('Block to approve')}
        </Text>
        <Title order={2}>
          <Anchor component={Link} to={paths.site(block.id)} inherit c="inherit">
            {block.name}
          </Anchor>
        </Title>
        <Text c="dimmed">
          {item.submittedBy}, {dateTime(item.submittedAt)}
        </Text>
      </div>
      {request && <AlertMessage>{request.alertMessage}</AlertMessage>}
      <BlockFacts block={block} />
      <BlockRelations block={block} />
    </Scroll>
  );
}

const Work = ({ activity }: { activity: Activity }) => (
  <Scroll>
    <Title order={2}>
      <Anchor component={Link} to={paths.activity(activity.id)} inherit c="inherit">
        {activity.name}
      </Anchor>
    </Title>
    <ActivityEvidence activity={activity} />
  </Scroll>
);

function Desk({ items }: { items: Waiting[] }) {
  const settings = useSettings();
  const startAt = useSearchParams()[0].get('startAt');
  // The same item stays in hand as the queue changes. Once it is decided, the next takes its place.
  const [place, setPlace] = useState({
    index: 0,
    key: keyOf(items.find(({ kind }) => kind === startAt) ?? at(items, 0)),
  });
  const found = items.findIndex((item) => keyOf(item) === place.key);
  const index = found >= 0 ? found : Math.min(place.index, items.length - 1);
  const item = at(items, index);
  if (place.key !== keyOf(item) || place.index !== index) setPlace({ index, key: keyOf(item) });
  const goTo = (next: number) => items[next] && setPlace({ index: next, key: keyOf(items[next]) });

  const [tickedKeys, setTicked] = useState<string[]>([]);
  const ticked = items.filter((candidate) => tickedKeys.includes(keyOf(candidate)));
  const isCount = item.kind === 'reconciliation';
  const hasMap = 'blockId' in item;
  const query = useApi(blocksApi.get, hasMap ? { params: { id: item.blockId } } : null);
  const isActivity = item.kind === 'activity';
  const workQuery = useApi(activitiesApi.get, isActivity ? { params: { id: item.id } } : null);
  const sheetQuery = useApi(reconciliationsApi.get, isCount ? { params: { id: item.id } } : null);
  const [block, sheet] = hasMap ? [query.current] : [undefined, sheetQuery.current];
  const { approve, reject, refusal } = useDecisions(ticked.length > 0 ? ticked : [item], () =>
    setTicked([]),
  );
  const isShown = block ?? sheet ?? workQuery.current;
  const unseen = ticked.length === 0 && !isShown ? 'It has not been shown yet.' : null;
  const blocker =
    unseen ??
    (ticked.length === 0 && block && item.kind === 'planRequest' && !item.decidesBlock
      ? whyNotTreatBlock(block, settings)
      : null) ??
    (ticked.length === 0 && sheet ? whyNotDecideCount(sheet, 'approved') : null);

  const sent = useRef('');
  const approveByKey = () => {
    const decision = JSON.stringify([ticked, item]);
    if (blocker || sent.current === decision) return;
    sent.current = decision;
    approve().catch((error: unknown) => {
      sent.current = '';
      toastError(error);
    });
  };
  const [down, up] = [() => goTo(index + 1), () => goTo(index - 1)];
  useKeys({ a: approveByKey, r: !unseen && reject, j: down, arrowdown: down, k: up, arrowup: up });

  const others = useFeatures(blocksApi.layer, hasMap).filter(({ id }) =>
    ticked.some((other) => 'blockId' in other && other.blockId === id),
  );
  const layers = [
    ...highlight('ticked', others),
    ...(block
      ? [...highlight('current', block.geometry), ...siteDots(associatedSites(block))]
      : []),
  ];
  const many = ticked.length > 0 ? ` ${ticked.length}` : '';
  return (
    <div className={classes.layout}>
      <Queue
        items={items}
        current={index}
        onCurrent={goTo}
        ticked={ticked.map(keyOf)}
        onTick={setTicked}
      />
      <div className={classes.column} style={{ gridArea: hasMap ? 'evidence' : '1 / 2 / -1 / -1' }}>
        <div className={classes.column} style={{ flex: 1, border: 0 }}>
          {isCount && (
            <Loaded query={sheetQuery}>{(shown) => <CountEvidence sheet={shown} />}</Loaded>
          )}
          {isActivity && <Loaded query={workQuery}>{(shown) => <Work activity={shown} />}</Loaded>}
          {hasMap && (
            <Loaded query={query}>{(shown) => <Evidence item={item} block={shown} />}</Loaded>
          )}
        </div>
        <Footer>
          <Group gap={8} grow maw={300}>
            <ActionButton primary blocker={blocker} onClick={approve}>
              Approve{many}
            </ActionButton>
            <ActionButton blocker={unseen} onClick={reject}>
              {refusal}
              {many}
            </ActionButton>
          </Group>
        </Footer>
      </div>
      {hasMap && (
        <SideMap focus={block?.box} layers={layers}>
          <Legend items={[EXCLUSION_LEGEND]} />
        </SideMap>
      )}
    </div>
  );
}

const KEYS = (
  <Text c="dimmed" size="xs">
    <Kbd>A</Kbd> approve &ensp;<Kbd>R</Kbd> reject &ensp;<Kbd>↑</Kbd> <Kbd>↓</Kbd> move
  </Text>
);

export function ApprovalsScreen() {
  const query = useApi(approvalsApi.queue, {});
  const total = query.data?.total ?? 0;
  return (
    <Page
      title="Approvals"
      badges={total > 0 && <Badge color="yellow">{count(total, 'waiting', 'waiting')}</Badge>}
      actions={total > 0 && KEYS}
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <Desk items={items} />
          ) : (
            <Empty icon={IconChecks} title="Nothing is waiting">
              Blocks, treatment requests, stock counts and activities appear here as soon as they
              are sent.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
