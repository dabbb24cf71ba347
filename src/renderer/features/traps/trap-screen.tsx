import { Box, Group } from '@mantine/core';
import { IconHistory, IconPencil, IconPlayerTrackNext } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { type Collection, collectionList, trapsApi } from '../../../contract/traps';
import { count } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { usePoint } from '../../map/use-point';
import { DetailsPanel } from '../../map/workspace/panels';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { History } from '../../ui/history';
import { LinkTo } from '../../ui/link-to';
import { OpenFromMap, ShowOnMap } from '../../ui/map-links';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { RecordTabs } from '../../ui/record-tabs';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { MakePools, TrapPools } from '../pools/trap-pools';
import { CountGrid } from './count-grid';
import { openEditCollection } from './trap-fields';
import { CollectButtons, TrapBadges } from './trap-lists';
import classes from './traps.module.css';

function TrapFacts({ trap }: { trap: Collection }) {
  const { day, dateTime } = useDates();
  const when = (at: string | null, on: string | null, by: string | null) =>
    [at ? dateTime(at) : on && day(on), by].filter(Boolean).join('\n');
  const placed = when(trap.placedAt, trap.placedOn, trap.placedBy);
  const collected = when(trap.collectedAt, trap.collectedOn, trap.collectedBy);
  const linked = (kind: 'trapPlacement' | 'trapPickup', id: number | null, text: string) =>
    id ? <LinkTo to={paths.operation({ kind, id })}>{text}</LinkTo> : text;
  const isUnfair = trap.status === 'identified' && trap.trapNights === 0;
  return (
    <Facts
      items={{
        'Trap ID': trap.id,
        Site: <LinkTo to={paths.site(trap.siteId)}>{trap.site}</LinkTo>,
        'Site type': [trap.siteType, trap.siteSubType].filter(Boolean).join(' · '),
        Zone: trap.zone,
        'Trap type': trap.traps > 1 ? `${trap.traps} × ${trap.trapType}` : trap.trapType,
        Lure: trap.lureType,
        Placed: linked('trapPlacement', trap.placementId, placed),
        Due: trap.dueOn && day(trap.dueOn),
        Collected: linked('trapPickup', trap.pickupId, collected),
        'Out for': trap.nights !== null && count(trap.nights, 'night'),
        Condition: trap.trapCondition,
        'Identified by': trap.identifiedBy,
        Abundance: isUnfair
          ? 'Left out, since it was not a fair trap-night'
          : trap.perTrapNight !== null &&
            `${formatNumber(trap.perTrapNight, 1)} females a trap-night`,
        'Service request': trap.serviceRequestId && (
          <LinkTo to={paths.serviceRequest(trap.serviceRequestId)}>
            Request {trap.serviceRequestId}
          </LinkTo>
        ),
        Notes: trap.notes,
      }}
    />
  );
}

const HistoryButton = ({ siteId }: { siteId: number }) => (
  <ActionButton icon={IconHistory} to={paths.trapHistory(siteId)}>
    Trap history
  </ActionButton>
);

function TrapPanel({ trap }: { trap: Collection }) {
  return (
    <DetailsPanel
      name={trap.name}
      geometry={usePoint(trap.position)}
      badges={<TrapBadges trap={trap} />}
      actions={
        <>
          {trap.status === 'uncollected' && <CollectButtons traps={[trap]} />}
          <HistoryButton siteId={trap.siteId} />
          <OpenFromMap to={paths.trap(trap.id)} />
        </>
      }
    >
      <TrapFacts trap={trap} />
    </DetailsPanel>
  );
}

export const TrapDetails = ({ id }: { id: number }) => (
  <WithRecord route={trapsApi.get} id={id}>
    {(trap) => <TrapPanel trap={trap} />}
  </WithRecord>
);

function NextToIdentify({ after }: { after: number }) {
  const query = { statuses: 'awaiting', order: 'asc', pageSize: '2' };
  const next = useApi(collectionList.page, { query }).data?.items.find(({ id }) => id !== after);
  return (
    next && (
      <ActionButton needs={trapsApi.setCounts} icon={IconPlayerTrackNext} to={paths.trap(next.id)}>
        Next to identify
      </ActionButton>
    )
  );
}

function TrapPage({ trap }: { trap: Collection }) {
  const navigate = useNavigate();
  const tabs = [
    { label: 'Counts', content: <CountGrid trap={trap} /> },
    { label: `Pools (${trap.pools.length})`, content: <TrapPools trap={trap} /> },
    { label: 'History', content: <History route={trapsApi.history} id={trap.id} /> },
  ];
  return (
    <Page
      name={trap.name}
      parent={{ label: 'Adult traps', to: paths.traps }}
      badges={<TrapBadges trap={trap} />}
      actions={
        <>
          {trap.status === 'uncollected' && <CollectButtons traps={[trap]} />}
          {trap.status === 'identified' && <MakePools trap={trap} />}
          {trap.status === 'identified' && <NextToIdentify after={trap.id} />}
          <ShowOnMap mode="trap_selected" ids={[trap.id]} />
        </>
      }
    >
      <Box className={classes.layout}>
        <RecordTabs tabs={trap.collectedOn ? tabs : tabs.slice(2)} />
        <Scroll>
          <TrapFacts trap={trap} />
          <Group gap={6}>
            <ActionButton
              needs={trapsApi.update}
              icon={IconPencil}
              onClick={() => openEditCollection(trap)}
            >
              Edit
            </ActionButton>
            <HistoryButton siteId={trap.siteId} />
            {!trap.placementId && (
              <DeleteButton
                records={[trap]}
                route={trapsApi.remove}
                onDone={() => void navigate(paths.traps, { replace: true })}
              />
            )}
          </Group>
        </Scroll>
      </Box>
    </Page>
  );
}

export const TrapScreen = () => (
  <WithRecord route={trapsApi.get}>{(trap) => <TrapPage trap={trap} />}</WithRecord>
);
