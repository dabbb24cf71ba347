import { Text } from '@mantine/core';
import { useParams } from 'react-router';
import { givenPoint } from '../../../contract/core/geojson';
import { siteRecordsApi } from '../../../contract/site-records';
import { Page } from '../../ui/page';
import { ActiveButton } from '../../ui/record-buttons';
import { WithRecord } from '../../ui/with-record';
import { SiteOperations } from '../operations/site-operations';
import { SendDirections } from './send-directions';
import { SiteBadges } from './site-details';
import { SiteEditor } from './site-editor';
import { ShowSitesOnMap, SITE_VIEWS } from './site-list';
import { LEAVES_THE_MAP } from './site-page';

function parentOf(view: keyof typeof SITE_VIEWS) {
  const { list, to } = SITE_VIEWS[view];
  return { label: list.title, to };
}

/** An address whose position cannot be read opens the form without a pin. */
export function NewSiteScreen() {
  const { lng, lat } = useParams();
  const spot = givenPoint.safeParse({
    type: 'Point',
    coordinates: [Number(lng), Number(lat)],
  }).data;
  return (
    <Page title="Add site" parent={parentOf('point')}>
      <SiteEditor key={`${lng} ${lat}`} kind="point" spot={spot} />
    </Page>
  );
}

export const NewLineScreen = () => (
  <Page title="Add site line" parent={parentOf('line')}>
    <SiteEditor kind="line" />
  </Page>
);

export const SiteRecordScreen = () => (
  <WithRecord route={siteRecordsApi.get}>
    {(site) => (
      <Page
        name={site.name}
        parent={parentOf(site.isObstruction ? 'obstruction' : site.kind)}
        badges={
          <>
            <Text c="dimmed" flex="none">
              ID {site.id}
            </Text>
            <SiteBadges site={site} />
          </>
        }
        actions={
          <>
            <SiteOperations siteId={site.id} />
            {site.active && <SendDirections siteIds={[site.id]} />}
            <ActiveButton
              records={[site]}
              route={siteRecordsApi.setActive}
              consequence={LEAVES_THE_MAP}
            />
            <ShowSitesOnMap sites={[site]} />
          </>
        }
      >
        <SiteEditor kind={site.kind} site={site} />
      </Page>
    )}
  </WithRecord>
);
