import { IconCirclePlus } from '@tabler/icons-react';
import { Navigate, useSearchParams } from 'react-router';
import { blocksApi } from '../../../contract/blocks';
import { routesApi } from '../../../contract/routes';
import { sitesApi } from '../../../contract/sites';
import type { Feature } from '../../shell/feature';
import { Guard } from '../../ui/guard';
import { paths } from '../../ui/paths';
import { Failure } from '../../ui/states';
import { WithRecord } from '../../ui/with-record';
import { BlockList } from '../blocks/block-list';
import { BlockScreen } from '../blocks/block-screen';
import { RouteList } from '../routes/route-list';
import { RouteScreen } from '../routes/route-screen';

/** The kinds of site share their addresses, so these screens pass on to the right feature. */

const ROUTE_KIND = '4';

function SiteList() {
  const [params] = useSearchParams();
  if (!params.has('skid')) return <Navigate to={{ search: paths.blocks.split('?')[1] }} replace />;
  return params.get('skid') === ROUTE_KIND ? (
    <Guard needs={routesApi.get}>
      <RouteList />
    </Guard>
  ) : (
    <Guard needs={blocksApi.get}>
      <BlockList />
    </Guard>
  );
}

function SiteScreen() {
  return (
    <WithRecord route={sitesApi.kind}>
      {({ kind }) => {
        if (kind === 'block')
          return (
            <Guard needs={blocksApi.get}>
              <BlockScreen />
            </Guard>
          );
        if (kind === 'route')
          return (
            <Guard needs={routesApi.get}>
              <RouteScreen />
            </Guard>
          );
        return <Failure>This site is neither a block nor a route.</Failure>;
      }}
    </WithRecord>
  );
}

export const sites: Feature = {
  screens: [
    { path: 'site/viewsite', access: 'staff', Component: SiteList },
    { path: 'site/editsite/:id/:tab?', access: 'staff', Component: SiteScreen },
    {
      path: 'site/addsite',
      access: blocksApi.create.access,
      Component: () => <Navigate to={paths.addBlock} replace />,
    },
  ],
  menu: [
    {
      label: 'Add site',
      icon: IconCirclePlus,
      to: paths.addSite,
      section: 'footer',
      access: blocksApi.create.access,
    },
  ],
};
