import { IconTestPipe } from '@tabler/icons-react';
import { poolList, poolsApi } from '../../../contract/pools';
import { samplesApi } from '../../../contract/samples';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { RelatedRow } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { SampleBadge } from '../samples/sample-parts';
import { PoolMap } from './pool-map';
import { AddPool, PoolList, PoolScreen } from './pool-screens';

const { access } = poolsApi.get;
const statuses = 'unsent,pending';

const PendingPools = () => (
  <TodayCard
    title="Pools pending"
    query={useApi(poolList.page, { query: { statuses, order: 'asc', pageSize: '6' } })}
    total={({ total }) => total}
    empty="Every pool has its result."
    to={`${paths.pools}?statuses=${statuses}`}
  >
    {({ items }) =>
      items.map(({ id, name, site, status }) => (
        <RelatedRow key={id} name={`${name}, ${site}`} to={paths.pool(id)}>
          <SampleBadge status={status} />
        </RelatedRow>
      ))
    }
  </TodayCard>
);

export const pools: Feature = {
  screens: [
    { path: 'abundance/poolsandtests', title: 'Pools and tests', access, Component: PoolList },
    { path: 'abundance/map', title: 'Abundance pool map', access, Component: PoolMap },
    { path: 'surveillance/addpooltests', access: poolsApi.create.access, Component: AddPool },
    { path: 'surveillance/editpooltests/:id', access, Component: PoolScreen },
  ],
  lists: [{ list: poolList, entity: 'sample', linkTo: paths.sample }],
  menu: [
    { label: 'Laboratory', icon: IconTestPipe, to: paths.pools, section: 'Surveillance', access },
  ],
  today: [
    { id: 'pendingPools', section: 'mine', access: samplesApi.setTests.access, Card: PendingPools },
  ],
};
