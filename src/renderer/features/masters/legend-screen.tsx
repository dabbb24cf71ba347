import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { BUBBLES } from '../../map/crowd/sprites';
import { SwatchPicture } from '../../map/legend';
import { COLOURS } from '../../map/paint';
import { type LegendItem, legendOf, useRegistry } from '../../map/registry';
import { useDistrict } from '../../map/shown-layers';
import { Page, Scroll, Section } from '../../ui/page';
import { ApprovalBadge, PlanBadge, RequestBadge } from '../../ui/status';
import { useWords } from '../../ui/use-words';

const SELECTION: LegendItem[] = [
  { label: 'Selected', shape: 'area', fill: COLOURS.highlight, line: COLOURS.ink },
  { label: 'Site within a block', shape: 'dot', fill: COLOURS.site, line: COLOURS.white },
];

const CLUSTERS = BUBBLES.toReversed().map(({ from, colour }): LegendItem => ({
  label: `${Math.max(from, 2)} sites or more. Click to zoom in`,
  shape: 'dot',
  fill: colour,
  line: COLOURS.white,
}));

const meaningsOf = <Status extends string>(
  Badge: (props: { status: Status }) => ReactNode,
  meanings: Record<NoInfer<Status>, string>,
) =>
  (Object.entries(meanings) as [Status, string][]).map(([status, meaning]) => ({
    badge: <Badge status={status} />,
    meaning,
  }));

const STATUSES = {
  Blocks: meaningsOf(ApprovalBadge, {
    pending: 'New or enlarged, and waiting for a supervisor.',
    approved: 'May be requested, planned and exported.',
    rejected: 'Turned down with a reason. Saving a change submits it again.',
  }),
  'Treatment plan requests': meaningsOf(RequestBadge, {
    pending: 'Waiting for a supervisor.',
    approved: 'Ready to be planned.',
    rejected: 'Turned down with a reason.',
    planned: 'Its block is in an open plan.',
    treated: 'Its block was confirmed as treated.',
  }),
  'Treatment plans': meaningsOf(PlanBadge, {
    draft: 'Still being put together.',
    scheduled: 'Set for a date and time.',
    postponed: 'Put off, with a reason.',
    partlyTreated: 'Some of its blocks are done.',
    completed: 'Done, and closed to changes.',
    cancelled: 'Its requests have gone back to Approved.',
  }),
};

/** Drawn from the layers' own declarations, so it cannot fall behind the map. */
export function LegendScreen() {
  const [words, district] = [useWords(), useDistrict()];
  const sections = [
    ...useRegistry().layers.map((layer) => ({
      title: layer.title,
      legend: legendOf(layer, district),
    })),
    { title: 'Clusters', legend: CLUSTERS },
    { title: 'Selection', legend: SELECTION },
  ];
  return (
    <Page title="Legend">
      <Scroll>
        <SimpleGrid cols={{ base: 1, md: 2 }} maw={980}>
          <Stack>
            {sections.map(({ title, legend }) => (
              <Section key={title} title={title}>
                {legend.map((item) => (
                  <Group key={item.label} gap={10} h={26}>
                    <SwatchPicture swatch={item} />
                    {item.isName ? item.label : words(item.label)}
                  </Group>
                ))}
              </Section>
            ))}
          </Stack>
          <Stack>
            {Object.entries(STATUSES).map(([title, statuses]) => (
              <Section key={title} title={title}>
                <SimpleGrid style={{ gridTemplateColumns: '140px 1fr' }} spacing={8}>
                  {statuses.map(({ badge, meaning }) => (
                    <Fragment key={meaning}>
                      <div>{badge}</div>
                      <Text>{words(meaning)}</Text>
                    </Fragment>
                  ))}
                </SimpleGrid>
              </Section>
            ))}
          </Stack>
        </SimpleGrid>
      </Scroll>
    </Page>
  );
}
