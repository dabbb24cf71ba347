import { Accordion, Anchor, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { siteRecordsApi } from '../../../contract/site-records';
import type { Stop, Workflow } from '../../../contract/workflows';
import { directionsUrl } from '../../../domain/coordinates';
import { wayAhead } from '../../../domain/rules/workflows';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { Facts } from '../../ui/facts';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { SiteOperations } from '../operations/site-operations';
import { FlagNotices } from '../sites/flag-notices';

function AtStop({ stop }: { stop: Stop }) {
  const [words, can] = [useWords(), useCan()];
  const site = useApi(
    siteRecordsApi.get,
    can(siteRecordsApi.get) ? { params: { id: stop.id } } : null,
  ).current;
  const way = site?.showsDetails && (site.gateCode || site.accessNotes) && site;
  return (
    <Stack gap="xs">
      {site && <FlagNotices flags={site.flags} />}
      {way && <Facts items={{ 'Gate code': way.gateCode, Access: way.accessNotes }} />}
      <SiteOperations siteId={stop.id} />
      <Group gap="md">
        <Anchor href={directionsUrl(stop.position)} target="_blank" rel="noreferrer" py={6}>
          Drive there
        </Anchor>
        <Anchor component={Link} to={paths.site(stop.id)} py={6}>
          {words('Open the site')}
        </Anchor>
      </Group>
    </Stack>
  );
}

function About({ stop: { visit, siteType, address } }: { stop: Stop }) {
  const { dateTime } = useDates();
  const parts = visit ? [visit.summary, visit.by, dateTime(visit.at)] : [siteType, address];
  return (
    <Text component="span" display="block" size="xs" c="dimmed">
      {parts.filter(Boolean).join(' · ')}
    </Text>
  );
}

/** The next stop comes first, and the last one stays at hand for treating what was just found. */
export function Stops({ workflow: { stops, status } }: { workflow: Workflow }) {
  const [openId, setOpenId] = useState<string | null>(null);
  const { last, ahead } = wayAhead(stops);
  const next = status === 'closed' ? undefined : ahead[0];
  const nameOf = (stop: Stop) => `${stops.indexOf(stop) + 1}. ${stop.name}`;
  const groups = {
    'Visited last': last ? [last] : [],
    [next ? 'Then' : 'Not visited']: ahead.filter((stop) => stop !== next),
    'Visited before': stops.filter((stop) => stop.visit && stop !== last),
    'Inactive, so left out': stops.filter(({ active, visit }) => !active && !visit),
  };
  return (
    <>
      {next && (
        <Paper withBorder p="sm" component="section" aria-label="Next stop" flex="none">
          <Text size="xs" c="dimmed">
            Next stop
          </Text>
          <Title order={2}>{nameOf(next)}</Title>
          <Stack gap="xs">
            <About stop={next} />
            <AtStop stop={next} />
          </Stack>
        </Paper>
      )}
      {Object.entries(groups).map(
        ([title, own]) =>
          own.length > 0 && (
            <Section key={title} title={title}>
              <Accordion value={openId} onChange={setOpenId} transitionDuration={0}>
                {own.map((stop) => (
                  <Accordion.Item key={stop.id} value={String(stop.id)}>
                    <Accordion.Control px={4}>
                      {nameOf(stop)}
                      <About stop={stop} />
                    </Accordion.Control>
                    <Accordion.Panel>
                      {openId === String(stop.id) && <AtStop stop={stop} />}
                    </Accordion.Panel>
                  </Accordion.Item>
                ))}
              </Accordion>
            </Section>
          ),
      )}
    </>
  );
}
