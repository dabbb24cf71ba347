import { Badge, Group, Paper, SimpleGrid, Text } from '@mantine/core';
import { IconAlertCircle, IconClock } from '@tabler/icons-react';
import { type Alert, alertsApi } from '../../../contract/alerts';
import { useApi } from '../../api/hooks';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';

type Kinds = readonly Alert['kind'][];

const LINKS: Record<Alert['kind'], (id: number) => string> = {
  needsCount: (placeId) => `${paths.counts}?placeIds=${placeId}`,
  positive: paths.positive,
  signUp: paths.noSprayEntry,
  stalePlan: paths.plan,
  uncheckedPlan: paths.plan,
  backup: () => paths.serverStatus,
  lowStock: paths.stockCard,
  expiry: paths.stockCard,
  maintenance: paths.maintenanceJob,
  calibration: paths.calibration,
  exposure: paths.serviceRequest,
};

export function useAlerts(kinds?: Kinds): Alert[] {
  const alerts = useApi(alertsApi.get, {}).data ?? [];
  return alerts.filter(({ kind }) => kinds?.includes(kind) ?? true);
}

export function AlertRows({ alerts }: { alerts: Alert[] }) {
  return alerts.map(({ kind, id, title, detail, isUrgent }) => {
    const Symbol = isUrgent ? IconAlertCircle : IconClock;
    return (
      <Group key={`${kind} ${id} ${title}`} gap={8} wrap="nowrap" align="start">
        <Symbol
          size={17}
          style={{ flex: 'none', marginTop: 1 }}
          color={`var(--mantine-color-${isUrgent ? 'error' : 'yellow-light-color'})`}
          aria-hidden
        />
        <div>
          <LinkTo to={LINKS[kind](id)}>{title}</LinkTo>
          <Text size="xs" c="dimmed">
            {detail}
          </Text>
        </div>
      </Group>
    );
  });
}

/** The alerts of one module, at the top of its screen. */
export function AlertPanel({ kinds }: { kinds: Kinds }) {
  const alerts = useAlerts(kinds);
  if (alerts.length === 0) return null;
  return (
    <Paper
      withBorder
      p="xs"
      mah={150}
      flex="none"
      style={{ overflow: 'auto' }}
      role="region"
      aria-label="Needs attention"
    >
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xs">
        <AlertRows alerts={alerts} />
      </SimpleGrid>
    </Paper>
  );
}

/** For a menu entry. */
export function alertCount(kinds: Kinds) {
  return function AlertCount() {
    const { length } = useAlerts(kinds);
    return (
      length > 0 && (
        <Badge ml="auto" color="yellow" radius="xl" px={7}>
          {length}
        </Badge>
      )
    );
  };
}
