import { IconRoute } from '@tabler/icons-react';
import { useState } from 'react';
import { routeList, routesApi } from '../../../contract/routes';
import type { Settings } from '../../../contract/settings';
import type { MultiLineString } from '../../../domain/geometry/types';
import { choicesOfKind, siteTags } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DrawMode } from '../../map/sketch/draw-mode';
import { useSketch } from '../../map/sketch/use-sketch';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { useSiteFilters } from '../sites/site-fields';
import { RouteDetails } from './route-details';
import { NewRouteScreen } from './route-screen';

const enabled = (settings: Settings) => settings.ROUTES;
const { access } = routesApi.create;

const layer = defineLayer({
  id: 'routes',
  title: 'Routes',
  group: 'Blocks and routes',
  noun: 'Route',
  route: routesApi.layer,
  enabled,
  height: 40,
  pickRank: 20,
  sent: { as: 'route' },
  tagsOf: siteTags,
  choices: choicesOfKind('route'),
  search: { list: routeList, useFilters: () => [...useSiteFilters('route')] },
  legend: [{ label: 'Route', shape: 'line', line: COLOURS.route }],
  draw: (features) => [
    shapes('routes', features, { line: COLOURS.route, width: 2.5, farWidth: 1 }),
  ],
  Details: RouteDetails,
});

function DrawRoute() {
  const [geometry, setGeometry] = useState<MultiLineString | null>(null);
  const sketch = useSketch('MultiLineString', geometry, setGeometry);
  return (
    <DrawMode
      title="Create Route"
      sketch={sketch}
      next={{ to: paths.addRoute, brought: { geometry } }}
    />
  );
}

export const routes: Feature = {
  screens: [
    { path: 'site/addsite/4', title: 'Add route', enabled, access, Component: NewRouteScreen },
  ],
  lists: [{ list: routeList, entity: 'route', linkTo: paths.site }],
  menu: [
    {
      label: 'Routes',
      icon: IconRoute,
      to: paths.routes,
      section: 'Sites',
      access: routesApi.get.access,
      enabled,
    },
  ],
  layers: [layer],
  modes: [
    {
      id: 'route',
      title: 'Create Route',
      icon: IconRoute,
      access,
      enabled,
      browse: { label: 'Browse', to: paths.routes },
      Panel: DrawRoute,
    },
  ],
};
