import { IconDatabase } from '@tabler/icons-react';
import { MASTERS } from '../../../contract/masters';
import { isAllowed } from '../../../domain/rights';
import type { Feature, Screen } from '../../shell/feature';
import { NEEDS_MAP } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { LegendScreen } from './legend-screen';
import { MasterHub } from './master-hub';
import { MasterList } from './master-list';
import { MasterScreen } from './master-screen';

const ALL = Object.values(MASTERS);

const listScreens = ALL.flatMap((master): Screen[] => {
  const [path, { access }] = [`master${master.list.path}`, master.get];
  return [
    { path, access, title: master.title, Component: () => <MasterList master={master} /> },
    {
      path: `${path}/new`,
      access: master.create.access,
      title: `Add ${master.noun}`,
      Component: () => <MasterScreen master={master} />,
    },
    {
      path: `${path}/:id`,
      access,
      Component: () => (
        <WithRecord route={master.get}>
          {(record) => <MasterScreen master={master} record={record} />}
        </WithRecord>
      ),
    },
  ];
});

export const masters: Feature = {
  screens: [
    { path: 'master', access: 'staff', Component: MasterHub },
    { path: 'master/rules', title: 'Legend', ...NEEDS_MAP, Component: LegendScreen },
    ...listScreens,
  ],
  menu: [
    {
      label: 'Master data',
      icon: IconDatabase,
      to: paths.masters,
      section: 'Administration',
      access: 'staff',
      enabled: (_, user) => ALL.some(({ get }) => isAllowed(user, get.access)),
    },
  ],
  lists: ALL.map((master) => ({
    list: master.list,
    entity: master.key,
    linkTo: (id) => paths.master(master, id),
  })),
};
