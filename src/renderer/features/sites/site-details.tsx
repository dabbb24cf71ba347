import { Anchor, Badge, Group, Text } from '@mantine/core';
import { type Site, siteRecordsApi } from '../../../contract/site-records';
import { directionsUrl, formatPosition } from '../../../domain/coordinates';
import { count } from '../../../domain/text';
import { formatAcres, formatFeet } from '../../../domain/units';
import { DetailsPanel } from '../../map/workspace/panels';
import { AnswerList } from '../../ui/dynamic/answer-list';
import { Facts } from '../../ui/facts';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { InactiveBadge } from '../../ui/status';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { ContactSection } from '../contacts/site-contacts';
import { SiteOperations } from '../operations/site-operations';
import { useWorkFacts } from '../operations/site-work';
import { FlagNotices } from './flag-notices';
import { SendDirections } from './send-directions';

export function SiteBadges({ site }: { site: Site }) {
  const today = useDates().today();
  const badges = [
    site.isObstruction && ['gray', 'Obstruction'],
    site.priority === 'high' && ['orange', 'High priority'],
    site.active && site.nextDueOn && site.nextDueOn < today && ['red', 'Overdue'],
  ].filter((badge) => Array.isArray(badge));
  return (
    <>
      {!site.active && <InactiveBadge />}
      {badges.map(([color, label]) => (
        <Badge key={label} color={color} flex="none">
          {label}
        </Badge>
      ))}
    </>
  );
}

function SiteFacts({ site }: { site: Site }) {
  const { day, date } = useDates();
  const days = site.inspectionDays ?? site.usualInspectionDays;
  return (
    <Facts
      items={{
        ID: site.id,
        XRef: site.xref,
        Type: site.siteType,
        'Sub type': site.siteSubType,
        Address: site.address,
        'Gate code': site.gateCode,
        Access: site.accessNotes,
        Position: (
          <Anchor
            href={directionsUrl(site.position)}
            target="_blank"
            rel="noreferrer"
            title="Drive there"
          >
            {formatPosition(site.position)}
          </Anchor>
        ),
        Zone: site.zone,
        'Sub zone': site.subZone,
        Segment: site.segment,
        Length: site.feet !== null && formatFeet(site.feet),
        Area: site.acres !== null && formatAcres(site.acres),
        Height: site.heightFeet !== null && formatFeet(site.heightFeet),
        ...useWorkFacts(site.id),
        Reinspection: site.nextDueOn && day(site.nextDueOn),
        'Inspect every': days !== null && count(days, 'day'),
        Technician: site.technician,
        Habitat: site.habitat,
        'Land use': site.landUse,
        'Water origin': site.waterOrigin,
        Population: site.population,
        Water: [site.water, site.isWatersOfUs && 'Waters of the US'].filter(Boolean).join(' · '),
        Customer: site.billable && site.customer,
        Billable: site.billable && 'Yes',
        'VectorSurv code': site.vectorSurvCode,
        Comments: site.comments,
        Created: `${site.createdBy}, ${date(site.createdAt)}`,
      }}
    />
  );
}

function SitePanel({ site }: { site: Site }) {
  return (
    <DetailsPanel name={site.name} geometry={site.geometry} badges={<SiteBadges site={site} />}>
      <FlagNotices flags={site.flags} />
      <SiteOperations siteId={site.id} />
      <Group gap={6}>
        {site.active && <SendDirections siteIds={[site.id]} />}
        <OpenFromMap to={paths.site(site.id)} />
      </Group>
      {site.showsDetails ? (
        <>
          <SiteFacts site={site} />
          <AnswerList title="Answers" answers={site.answerTexts} />
          <ContactSection siteId={site.id} />
        </>
      ) : (
        <>
          <Facts items={{ ID: site.id, XRef: site.xref, Segment: site.segment }} />
          <Text c="dimmed">The map does not show details for this segment.</Text>
        </>
      )}
    </DetailsPanel>
  );
}

/** The panel of a point site or a site line. */
export function SiteDetails({ id }: { id: number }) {
  return (
    <WithRecord route={siteRecordsApi.get} id={id}>
      {(site) => <SitePanel site={site} />}
    </WithRecord>
  );
}
