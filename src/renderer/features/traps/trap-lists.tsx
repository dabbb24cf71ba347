import { Badge, Group } from '@mantine/core';
import {
  IconArrowBarToDown,
  IconArrowBarUp,
  IconPlus,
  IconRefresh,
  IconTarget,
} from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { collectionList, type CollectionRow, trapsApi } from '../../../contract/traps';
import { TRAP_STATUS_LABELS, whyNotCollect } from '../../../domain/rules/traps';
import { ActionButton } from '../../ui/action-button';
import { firstBlocker } from '../../ui/first-blocker';
import { labelFilter, PERIOD, useZoneFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { badgeFor } from '../../ui/status';
import { useSpeciesFilter, useTrapTypeFilter } from './filters';
import { ImportButton } from '../imports/import-button';

const StatusBadge = badgeFor(TRAP_STATUS_LABELS);

export const TrapBadges = ({ trap }: { trap: CollectionRow }) => (
  <Group gap={4} wrap="nowrap">
    <StatusBadge status={trap.status} />
    {trap.isMalfunction && (
      <Badge color="red" flex="none">
        Malfunction
      </Badge>
    )}
    {trap.isAboveThreshold && (
      <Badge color="orange" flex="none">
        Above threshold
      </Badge>
    )}
  </Group>
);

export function CollectButtons({ traps }: { traps: CollectionRow[] }) {
  const same = { needs: trapsApi.collect, blocker: firstBlocker(traps, whyNotCollect) };
  const ids = traps.map(({ id }) => id);
  return (
    <>
      <ActionButton {...same} primary icon={IconArrowBarUp} to={paths.collectTraps(ids)}>
        Collect Trap
      </ActionButton>
      <ActionButton {...same} icon={IconRefresh} to={paths.collectTraps(ids, true)}>
        Collect & Place Trap
      </ActionButton>
    </>
  );
}

const useTrapFilters = () => [
  useTrapTypeFilter(),
  useZoneFilter(),
  useSpeciesFilter(true),
  ...PERIOD,
  { key: 'malfunction', label: 'Malfunction', type: 'flag' } as const,
];

const SCREENS = (
  <SiblingScreens
    screens={{
      'All traps': paths.traps,
      'To identify': paths.trapsToIdentify,
      'Above threshold': `${paths.trapsAboveThreshold}?pastDays=14&sort=perTrapNight`,
    }}
  />
);

type Frame = Pick<ComponentProps<typeof RecordList>, 'name' | 'parent' | 'notice'> & {
  fixed?: Partial<Record<keyof typeof collectionList.filters, string>>;
  siteIds?: number[];
  none?: [title: string, hint: string];
};

function Traps({ siteIds = [], none, ...frame }: Frame) {
  const [title, hint] = none ?? ['No traps yet', 'Place one at a site, or several from the map.'];
  const status =
    frame.notice && frame.fixed ? [] : [labelFilter('statuses', 'Status', TRAP_STATUS_LABELS)];
  return (
    <RecordList
      list={collectionList}
      {...frame}
      filters={[...status, ...useTrapFilters()]}
      actions={
        <>
          <ActionButton
            primary
            needs={trapsApi.place}
            icon={IconArrowBarToDown}
            to={paths.placeTraps(siteIds)}
          >
            Place traps
          </ActionButton>
          <ActionButton needs={trapsApi.create} icon={IconPlus} to={paths.addCollection}>
            Enter a collection
          </ActionButton>
          <ImportButton kind="collections" />
        </>
      }
      cells={{
        id: { width: 84 },
        site: { linkTo: ({ id }) => paths.trap(id) },
        status: { width: 220, render: (trap) => <TrapBadges trap={trap} /> },
        placedOn: { width: 116 },
        collectedOn: { width: 116 },
        females: { width: 90 },
      }}
      bulk={(traps) => <CollectButtons traps={traps} />}
      empty={{ icon: IconTarget, title, hint }}
    />
  );
}

export const TrapList = () => <Traps notice={SCREENS} />;

export const ToIdentify = () => (
  <Traps
    name="Samples to identify"
    notice={SCREENS}
    fixed={{ statuses: 'awaiting' }}
    none={['Nothing is waiting', 'A catch appears here as soon as its trap is collected.']}
  />
);

export const AboveThreshold = () => (
  <Traps
    name="Traps above threshold"
    notice={SCREENS}
    fixed={{ aboveThreshold: 'true' }}
    none={[
      'No trap is above the threshold',
      'The threshold is in the system settings, and a species can have its own.',
    ]}
  />
);

export const TrapHistory = ({ site }: { site: { id: number; name: string } }) => (
  <Traps
    name={`Trap history, ${site.name}`}
    parent={{ label: 'Adult traps', to: paths.traps }}
    fixed={{ siteIds: String(site.id) }}
    siteIds={[site.id]}
  />
);
