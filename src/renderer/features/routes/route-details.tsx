import { routesApi, type SprayRoute } from '../../../contract/routes';
import { formatFeet, formatNumber } from '../../../domain/units';
import { DetailsPanel } from '../../map/workspace/panels';
import { Facts, RelatedRow } from '../../ui/facts';
import { OpenFromMap } from '../../ui/map-links';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { InactiveBadge } from '../../ui/status';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';

function RoutePanel({ route }: { route: SprayRoute }) {
  const { date } = useDates();
  return (
    <DetailsPanel
      name={route.name}
      geometry={route.geometry}
      badges={!route.active && <InactiveBadge />}
      actions={<OpenFromMap to={paths.site(route.id)} />}
    >
      <Facts
        items={{
          ID: route.id,
          Length: `${formatNumber(route.miles, 2)} mi (${formatFeet(route.feet)})`,
          Type: route.siteType,
          Zone: route.zone,
          Comments: route.comments,
          Created: `${route.createdBy}, ${date(route.createdAt)}`,
        }}
      />
      <Section title="Linked blocks" empty="Open the route to link it to blocks.">
        {route.blocks.map(({ id, name }) => (
          <RelatedRow key={id} name={name} to={paths.site(id)} />
        ))}
      </Section>
    </DetailsPanel>
  );
}

export function RouteDetails({ id }: { id: number }) {
  return (
    <WithRecord route={routesApi.get} id={id}>
      {(route) => <RoutePanel route={route} />}
    </WithRecord>
  );
}
