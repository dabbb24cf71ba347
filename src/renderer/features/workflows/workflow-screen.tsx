import { Group, Text } from '@mantine/core';
import { IconMap2, IconPencil } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { MOST_DIRECTIONS } from '../../../contract/directions';
import { type Workflow, workflowsApi as api } from '../../../contract/workflows';
import {
  describeRound,
  wayAhead,
  whyNotEditWorkflow,
  whyNotManageWorkflow,
} from '../../../domain/rules/workflows';
import { formatNumber } from '../../../domain/units';
import { useSession } from '../../api/session';
import { SideMap } from '../../map/side-map';
import { ActionButton } from '../../ui/action-button';
import { Facts, RelatedRow } from '../../ui/facts';
import { History } from '../../ui/history';
import { NEEDS_MAP } from '../../ui/map-links';
import { Page, Scroll, Section, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { RecordTabs } from '../../ui/record-tabs';
import { useDates } from '../../ui/use-dates';
import { SendDirections } from '../sites/send-directions';
import { Visited, WorkflowBadge } from './progress';
import { boxOfStops, useStopLayers } from './stop-layers';
import { Stops } from './stops';
import { WorkflowActions } from './workflow-actions';

function Details({ workflow }: { workflow: Workflow }) {
  const [{ day, date }, navigate] = [useDates(), useNavigate()];
  const { dueOn, closedOn, siteCount } = workflow;
  const { ahead } = wayAhead(workflow.stops);
  const toSend = ahead.length > 0 ? ahead : workflow.stops;
  return (
    <Scroll>
      <Group gap={6}>
        <SendDirections siteIds={toSend.slice(0, MOST_DIRECTIONS).map(({ id }) => id)} />
        <WorkflowActions
          workflows={[workflow]}
          onDeleted={() => void navigate(paths.workflows, { replace: true })}
        />
      </Group>
      <Facts
        items={{
          User: workflow.user,
          Types: workflow.actionTypes,
          Repeat: describeRound(workflow),
          Starts: day(workflow.startsOn),
          Due: dueOn && day(dueOn),
          Distance: `${formatNumber(workflow.miles, 2)} mi, in straight lines`,
          Created: `${workflow.createdBy}, ${date(workflow.createdAt)}`,
          Closed: closedOn && `${workflow.closedBy}, ${day(closedOn)}`,
        }}
      />
      {workflow.repeats === 'weekly' && (
        <Section title="Weeks">
          {workflow.rounds.toReversed().map(({ number, startsOn, visited }) => (
            <RelatedRow key={number} name={`Week ${number}, from ${day(startsOn)}`}>
              <Visited visited={visited} siteCount={siteCount} />
            </RelatedRow>
          ))}
        </Section>
      )}
    </Scroll>
  );
}

export function WorkflowScreen({ workflow }: { workflow: Workflow }) {
  const { id, stops, notes } = workflow;
  const { user } = useSession();
  const map = <SideMap layers={useStopLayers(stops)} focus={boxOfStops(stops)} />;
  const actions = (
    <>
      <ActionButton
        needs={api.update}
        icon={IconPencil}
        blocker={whyNotManageWorkflow(user, workflow) ?? whyNotEditWorkflow(workflow)}
        to={paths.onMap('workflow_edit', [id])}
      >
        Edit
      </ActionButton>
      <ActionButton needs={NEEDS_MAP} icon={IconMap2} to={paths.onMap('workflow_selected', [id])}>
        Show on map
      </ActionButton>
    </>
  );
  const progress = (
    <Scroll>
      <Visited {...workflow} />
      {notes && <Text style={{ whiteSpace: 'pre-line' }}>{notes}</Text>}
      <Stops workflow={workflow} />
    </Scroll>
  );
  return (
    <Page
      name={workflow.name}
      parent={{ label: 'Workflows', to: paths.workflows }}
      badges={<WorkflowBadge status={workflow.status} />}
      actions={actions}
    >
      <Split map={map}>
        <RecordTabs
          tabs={[
            { label: 'Stops', content: progress },
            { label: 'Details', content: <Details workflow={workflow} /> },
            { label: 'History', content: <History route={api.history} id={id} /> },
          ]}
        />
      </Split>
    </Page>
  );
}
