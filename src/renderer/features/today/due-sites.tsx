import { Anchor, Badge, Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { todayApi } from '../../../contract/today';
import { treatmentsApi } from '../../../contract/treatments';
import { isAllowed } from '../../../domain/rights';
import { count } from '../../../domain/text';
import { daysBetween } from '../../../domain/time';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import { SiteOperations } from '../operations/site-operations';
import { useReading } from '../tracking/own-position';
import classes from './today.module.css';

const AT_A_TIME = 8;
const MOST = 400;

const ORIGINS = {
  position: 'Nearest to you first.',
  lastOperation: 'Nearest to your last operation first.',
  districtCentre: 'Nearest to the middle of the district first.',
};

/** A selection on the map is of one layer. */
const MAP_LINKS = [
  { kind: 'point', mode: 'site_selected', label: 'Show the points on the map' },
  { kind: 'line', mode: 'siteline_selected', label: 'Show the lines on the map' },
];

export function DueSites() {
  const [{ fix }, today] = [useReading(), useDates().today()];
  const { user } = useSession();
  const isInField = !user.isAdmin && isAllowed(user, treatmentsApi.create.access);
  const [[most, setMost], [chosen, setChosen]] = [useState(AT_A_TIME), useState(0)];
  // To about 100 m, so that the list does not shuffle with every fix.
  const here = fix && { longitude: fix.longitude.toFixed(3), latitude: fix.latitude.toFixed(3) };
  const query = useApi(todayApi.dueSites, { query: { ...here, most: String(most) } });
  const items = query.data?.items ?? [];
  const open = items.find(({ id }) => id === chosen) ?? items[0];
  // Most office staff have no sites, and need not be told so every day.
  if (!query.error && items.length === 0 && !isInField) return null;
  return (
    <TodayCard
      title="My due sites"
      query={query}
      total={({ total }) => total}
      empty="No site of yours is due."
    >
      {({ total, from }) => (
        <>
          <Text size="xs" c="dimmed">
            {ORIGINS[from]}
            {MAP_LINKS.map(({ kind, mode, label }) => {
              const ids = items.flatMap((site) => (site.kind === kind ? [site.id] : []));
              return (
                ids.length > 0 && (
                  <Anchor
                    key={kind}
                    inherit
                    ml={6}
                    underline="always"
                    component={Link}
                    to={paths.onMap(mode, ids)}
                  >
                    {ids.length === items.length ? 'Show these on the map' : label}
                  </Anchor>
                )
              );
            })}
          </Text>
          {items.map((site) => {
            const late = daysBetween(site.nextDueOn, today);
            return (
              <Stack key={site.id} gap={6} className={classes.site}>
                <UnstyledButton aria-expanded={site === open} onClick={() => setChosen(site.id)}>
                  <Group gap={8} wrap="nowrap">
                    <Text fw={550} truncate>
                      {site.name}
                    </Text>
                    {site.isHighPriority && (
                      <Badge color="orange" flex="none">
                        High priority
                      </Badge>
                    )}
                    <Text ml="auto" flex="none" c="dimmed">
                      {formatNumber(site.miles, 1)} mi
                    </Text>
                  </Group>
                  <Text size="xs" c="dimmed" truncate>
                    {[
                      late > 0 ? `${count(late, 'day')} late` : 'Due today',
                      site.siteType,
                      site.address,
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </UnstyledButton>
                {site === open && <SiteOperations siteId={site.id} />}
              </Stack>
            );
          })}
          {Math.min(total, MOST) > items.length && (
            <Button variant="subtle" mt={6} onClick={() => setMost(Math.min(MOST, most * 3))}>
              Show more
            </Button>
          )}
        </>
      )}
    </TodayCard>
  );
}
