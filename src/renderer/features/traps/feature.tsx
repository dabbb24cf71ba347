import { IconArrowBarToDown, IconArrowBarUp, IconTarget } from '@tabler/icons-react';
import { uncollectedLayer } from '../../../contract/readings';
import type { Settings } from '../../../contract/settings';
import { collectionList, trapsApi } from '../../../contract/traps';
import { zoneTag } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import type { Feature } from '../../shell/feature';
import { PERIOD, useZoneFilter } from '../../ui/list/common-filters';
import { idsIn, paths } from '../../ui/paths';
import { ofSite } from '../operations/operation-lists';
import { BatchCollect, BatchPlace } from './batch-modes';
import { BatchScreen } from './batch-screen';
import { TRAP_CARDS } from './cards';
import { useTrapTypeFilter } from './filters';
import { TRAP_OPERATION_SCREENS } from './operation-forms';
import { AddCollection } from './trap-fields';
import { AboveThreshold, ToIdentify, TrapHistory, TrapList } from './trap-lists';
import { TrapDetails, TrapScreen } from './trap-screen';

const { access } = trapsApi.get;
const typeTag = ({ trapTypeId }: { trapTypeId: number }) => `trapType:${trapTypeId}`;

const layer = defineLayer({
  id: 'traps',
  title: 'Uncollected traps',
  group: 'Traps and positives',
  place: 0,
  noun: 'Trap',
  route: uncollectedLayer,
  height: 70,
  pickRank: 4,
  sent: { as: 'trap', noIds: 'Invalid TrapId' },
  tagsOf: (trap) => [typeTag(trap), zoneTag(trap)],
  choices: (_, all) =>
    [...new Map(all.map((trap) => [trap.trapTypeId, trap])).values()].map((trap) => ({
      label: trap.trapType,
      tag: typeTag(trap),
      swatch: { shape: 'dot', line: trap.colour ?? COLOURS.ink },
    })),
  search: {
    list: collectionList,
    fixed: { statuses: 'uncollected' },
    useFilters: () => [useTrapTypeFilter(), useZoneFilter(), ...PERIOD],
  },
  legend: [{ label: 'Uncollected trap', shape: 'dot', line: COLOURS.site }],
  // A ring, so that the site inside it still shows.
  draw: (features) => [
    shapes('traps-casing', features, { radius: 11, width: 5.5, line: COLOURS.white }),
    shapes('traps', features, ({ properties }) => ({
      radius: 12,
      width: 3.5,
      line: properties.colour ?? COLOURS.ink,
    })),
  ],
  Details: TrapDetails,
});

const batch = {
  access: trapsApi.place.access,
  enabled: (settings: Settings) => settings.BATCH_TRAPS,
  browse: { label: 'Browse', to: paths.traps },
};

export const traps: Feature = {
  screens: [
    { path: 'surveillance/viewadulttrap', access, Component: TrapList },
    {
      path: 'surveillance/identification',
      title: 'Samples to identify',
      access,
      Component: ToIdentify,
    },
    {
      path: 'surveillance/abovethreshold',
      title: 'Traps above threshold',
      access,
      Component: AboveThreshold,
    },
    { path: 'surveillance/traphistory/:id', access, Component: ofSite(TrapHistory) },
    { path: 'surveillance/editadulttrap/:id', access, Component: TrapScreen },
    {
      path: 'surveillance/addadulttrap',
      title: 'Enter a collection',
      access: trapsApi.create.access,
      Component: AddCollection,
    },
    {
      path: 'surveillance/addadulttrapbatch',
      title: 'Place traps',
      access: batch.access,
      Component: BatchScreen,
    },
    ...TRAP_OPERATION_SCREENS,
  ],
  lists: [{ list: collectionList, entity: 'trapCollection', linkTo: paths.trap }],
  menu: [
    { label: 'Adult traps', icon: IconTarget, to: paths.traps, section: 'Surveillance', access },
  ],
  today: TRAP_CARDS,
  layers: [layer],
  modes: [
    {
      ...batch,
      id: 'batchTrapPlace',
      title: 'Create Batch Trap Place',
      icon: IconArrowBarToDown,
      Panel: BatchPlace,
    },
    {
      ...batch,
      id: 'batchTrapCollect',
      title: 'Create Batch Trap Collect',
      icon: IconArrowBarUp,
      Panel: BatchCollect,
    },
  ],
  quickSearches: [
    {
      label: 'Trap ID',
      placeholder: 'One, or several with commas',
      access,
      find: (text) =>
        /^\d{1,9}( *, *\d{1,9})*$/.test(text)
          ? Promise.resolve([{ as: 'trap', ids: idsIn(text) }])
          : Promise.reject(new Error('Invalid TrapId')),
    },
  ],
};
