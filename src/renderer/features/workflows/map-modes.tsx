import { IconChecklist } from '@tabler/icons-react';
import { type Workflow, workflowsApi as api } from '../../../contract/workflows';
import type { MapMode, ModeProps } from '../../map/registry';
import { useMapTool } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { LinkTo } from '../../ui/link-to';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { Visited } from './progress';
import { useGoTo, useStopLayers } from './stop-layers';
import { Stops } from './stops';
import { WorkflowEditor } from './workflow-editor';

function Selected({ workflow }: { workflow: Workflow }) {
  useGoTo(workflow.stops);
  useMapTool({ layers: useStopLayers(workflow.stops, { isOverSites: true }), fadesCrowds: true });
  return (
    <>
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
    {(workflow) => <WorkflowEditor workflow={workflow} />}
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
