import { IconChecklist } from '@tabler/icons-react';
import { useEffect } from 'react';
import { type Workflow, workflowsApi as api } from '../../../contract/workflows';
import type { MapMode, ModeProps } from '../../map/registry';
import { roomyBox } from '../../map/side-map';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { LinkTo } from '../../ui/small-table';
import { WithRecord } from '../../ui/with-record';
import { Visited } from './progress';
import { boxOfStops, useStopLayers } from './stop-layers';
import { Stops } from './stops';
import { WorkflowEditor } from './workflow-editor';

/** Goes to the stops once, so that the map stays put as they are visited. */
function GoTo({ workflow }: { workflow: Workflow }) {
  const [{ fit }, bounds] = [useWorkspace(), boxOfStops(workflow.stops)];
  const [west, south, east, north] = bounds;
  useEffect(() => fit(roomyBox([west, south, east, north])), [fit, west, south, east, north]);
  return null;
}

function Selected({ workflow }: { workflow: Workflow }) {
  useMapTool({ layers: useStopLayers(workflow.stops, { isOverSites: true }), fadesCrowds: true });
  return (
    <>
      <GoTo workflow={workflow} />
      <LinkTo to={paths.workflow(workflow.id)}>{workflow.name}</LinkTo>
      <Visited {...workflow} />
      <Stops workflow={workflow} />
    </>
  );
}

const SelectedPanel = ({ subjectIds: [id = 0] }: ModeProps) => (
  <ModePanel title="Workflow" actions={<OpenFromMap to={paths.workflow(id)} />}>
    <WithRecord route={api.get} id={id}>
      {(workflow) => <Selected workflow={workflow} />}
    </WithRecord>
  </ModePanel>
);

const EditPanel = ({ subjectIds: [id = 0] }: ModeProps) => (
  <WithRecord route={api.get} id={id}>
    {(workflow) => (
      <>
        <GoTo workflow={workflow} />
        <WorkflowEditor workflow={workflow} />
      </>
    )}
  </WithRecord>
);

const icon = IconChecklist;

export const workflowModes: MapMode[] = [
  {
    id: 'workflow',
    title: 'Create Workflow',
    icon,
    access: api.create.access,
    browse: { label: 'Browse', to: paths.workflows },
    Panel: ({ subjectIds }) => <WorkflowEditor startIds={subjectIds} />,
  },
  {
    id: 'workflow_edit',
    title: 'Edit Workflow',
    icon,
    access: api.update.access,
    Panel: EditPanel,
  },
  {
    id: 'workflow_selected',
    title: 'Workflow',
    icon,
    access: api.get.access,
    Panel: SelectedPanel,
  },
];
