import { IconDroplet, IconEgg, IconPlus } from '@tabler/icons-react';
import { bloodList, flockList, flocksApi } from '../../../contract/sentinels';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { useZoneFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import {
  bulkActions,
  ImportResults,
  LAB_SCREENS,
  SAMPLE_CELLS,
  useSampleFilters,
} from '../samples/sample-parts';
import { AddFlock, FlockPage } from './flock-screen';

const FlockList = () => (
  <RecordList
    list={flockList}
    notice={LAB_SCREENS}
    filters={[useZoneFilter(), { key: 'year', label: 'Year', type: 'number' }]}
    actions={
      <ActionButton primary needs={flocksApi.create} icon={IconPlus} to={paths.addFlock}>
        Add flock
      </ActionButton>
    }
    cells={{
      name: { linkTo: ({ id }) => paths.flock(id) },
      year: { width: 80 },
      seroconversions: { width: 150 },
    }}
    empty={{
      icon: IconEgg,
      title: 'No flocks yet',
      hint: 'Add each coop, with the bands of its birds.',
    }}
  />
);

const BloodList = () => (
  <RecordList
    list={bloodList}
    notice={LAB_SCREENS}
    filters={[...useSampleFilters(), useZoneFilter()]}
    actions={<ImportResults source="sentinel" />}
    cells={{ ...SAMPLE_CELLS, flock: { linkTo: ({ flockId }) => paths.flock(flockId) } }}
    bulk={bulkActions}
    empty={{
      icon: IconDroplet,
      title: 'No samples yet',
      hint: 'Open a flock, and record a bleed.',
    }}
  />
);

const FlockScreen = () => (
  <WithRecord route={flocksApi.get}>{(flock) => <FlockPage flock={flock} />}</WithRecord>
);

const { access } = flocksApi.get;

export const sentinels: Feature = {
  screens: [
    { path: 'surveillance/viewsentinels', title: 'Sentinel flocks', access, Component: FlockList },
    {
      path: 'surveillance/sentinelsamples',
      title: 'Sentinel samples',
      access,
      Component: BloodList,
    },
    { path: 'surveillance/addsentinels', access: flocksApi.create.access, Component: AddFlock },
    { path: 'surveillance/editsentinels/:id', access, Component: FlockScreen },
  ],
  lists: [
    { list: flockList, entity: 'sentinelFlock', linkTo: paths.flock },
    { list: bloodList, linkTo: paths.sample },
  ],
};
