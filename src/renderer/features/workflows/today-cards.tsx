import { Text } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { type RainyZone, workflowList, workflowsApi as api } from '../../../contract/workflows';
import { MOST_STOPS } from '../../../domain/rules/workflows';
import { count } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { useApi, useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { RelatedRow } from '../../ui/facts';
import classes from '../../ui/page.module.css';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { TodayCard } from '../../ui/today-card';
import { useWords } from '../../ui/use-words';
import { Visited, WorkflowBadge } from './progress';

export function MyWorkflows() {
  const filters = { statuses: 'overdue,underWay', userIds: String(useSession().user.id) };
  return (
    <TodayCard
      title="My workflows"
      empty="No workflow is waiting for you."
      query={useApi(workflowList.page, { query: { ...filters, pageSize: '6' } })}
      total={({ total }) => total}
      to={`${paths.workflows}?${new URLSearchParams(filters)}`}
    >
      {({ items }) =>
        items.map((workflow) => (
          <RelatedRow key={workflow.id} name={workflow.name} to={paths.workflow(workflow.id)}>
            {workflow.status === 'overdue' && <WorkflowBadge status="overdue" />}
            <Visited {...workflow} />
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}

function RainyRow({ zone }: { zone: RainyZone }) {
  const [send, navigate, words] = [useSend(), useNavigate(), useWords()];
  async function create() {
    const { id, user } = await send(api.createAfterRain, { body: { zoneId: zone.id } });
    toastSuccess(`Workflow created successfully, for ${user}`);
    await navigate(paths.workflow(id));
  }
  const sites = words(count(zone.floodSites, 'flood site'));
  return (
    <div className={classes.row} role="group" aria-label={zone.name}>
      <div style={{ minWidth: 0, paddingBlock: 6 }}>
        <Text truncate>
          {zone.name}: {formatNumber(zone.inches, 2)} in
        </Text>
        <Text size="xs" c="dimmed">
          {zone.floodSites > MOST_STOPS ? `The ${MOST_STOPS} most urgent of ${sites}` : sites}, for{' '}
          {zone.technician ?? 'you'}. Gauge: {zone.gauge}
        </Text>
      </div>
      <ActionButton
        flex="none"
        icon={IconChecklist}
        blocker={zone.floodSites > 0 ? null : 'It has no site of a type that floods after rain.'}
        onClick={create}
      >
        Make workflow
      </ActionButton>
    </div>
  );
}

export function AfterRain() {
  const { RAIN_INCHES, RAIN_DAYS } = useSession().settings;
  return (
    <TodayCard
      title="After rain"
      query={useApi(api.rainyZones, {})}
      total={(zones) => zones.length}
      empty={`No zone needs a workflow for ${RAIN_INCHES} in of rain within ${count(RAIN_DAYS, 'day')}.`}
    >
      {(zones) => zones.map((zone) => <RainyRow key={zone.id} zone={zone} />)}
    </TodayCard>
  );
}
