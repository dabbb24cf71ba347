import { IconPlus, IconRoute } from '@tabler/icons-react';
import { routeList, routesApi } from '../../../contract/routes';
import { whyNotUseRoutes } from '../../../domain/rules/routes';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { RecordList } from '../../ui/list/record-list';
import { ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { useSiteFilters } from '../sites/site-fields';

export function RouteList() {
  const blocker = whyNotUseRoutes(useSettings());
  return (
    <RecordList
      list={routeList}
      filters={[...useSiteFilters('route')]}
      cells={{
        name: { linkTo: ({ id }) => paths.site(id) },
        siteType: { width: 170 },
        zone: { width: 140 },
        blockCount: { width: 140 },
      }}
      actions={
        <ActionButton
          primary
          needs={routesApi.create}
          blocker={blocker}
          icon={IconPlus}
          to={paths.addRoute}
        >
          Add route
        </ActionButton>
      }
      bulk={(rows) => <ShowOnMap mode="route_selected" ids={rows.map(({ id }) => id)} />}
      empty={{
        icon: IconRoute,
        title: 'No routes yet',
        hint: 'Draw the streets that a truck drives, and link them to the blocks that they serve.',
      }}
    />
  );
}
