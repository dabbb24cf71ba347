import { IconPlus, IconChecklist } from '@tabler/icons-react';
import { workflowList, workflowsApi as api } from '../../../contract/workflows';
import { WORKFLOW_REPEAT_LABELS, WORKFLOW_STATUS_LABELS } from '../../../domain/rules/workflows';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { workflowModes } from './map-modes';
import { Visited, WorkflowBadge } from './progress';
import { AfterRain, MyWorkflows } from './today-cards';
import { WorkflowActions } from './workflow-actions';
import { WorkflowScreen } from './workflow-screen';

function WorkflowList() {
  const [statuses, repeats] = [WORKFLOW_STATUS_LABELS, WORKFLOW_REPEAT_LABELS];
  return (
    <RecordList
      list={workflowList}
      actions={
        <ActionButton primary needs={api.create} icon={IconPlus} to={paths.onMap('workflow', [])}>
          Create Workflow
        </ActionButton>
      }
      filters={[
        labelFilter('statuses', 'Status', statuses),
        { key: 'userIds', label: 'User', type: 'choices', options: optionsOf(useOptions('users')) },
        labelFilter('repeats', 'Repeat', repeats),
        { key: 'startsFrom', label: 'Starts from', type: 'date' },
        { key: 'startsTo', label: 'Starts to', type: 'date' },
      ]}
      cells={{
        name: { linkTo: ({ id }) => paths.workflow(id) },
        status: { width: 110, render: ({ status }) => <WorkflowBadge status={status} /> },
        user: { width: 140 },
        repeats: { width: 120 },
        visited: { width: 150, render: (row) => <Visited {...row} /> },
      }}
      bulk={(rows, clear) => <WorkflowActions workflows={rows} onDeleted={clear} />}
      empty={{
        icon: IconChecklist,
        title: 'No workflows yet',
        hint: 'Click sites on the map, or run a proximity search, to give someone a round to drive.',
      }}
    />
  );
}

const SavedWorkflow = () => (
  <WithRecord route={api.get}>{(workflow) => <WorkflowScreen workflow={workflow} />}</WithRecord>
);

const { access } = api.get;

export const workflows: Feature = {
  screens: [
    { path: 'workflow/viewworkflow', access, Component: WorkflowList },
    { path: 'workflow/viewworkflow/:id', access, Component: SavedWorkflow },
  ],
  lists: [{ list: workflowList, entity: 'workflow', linkTo: paths.workflow }],
  menu: [
    { label: 'Workflows', icon: IconChecklist, to: paths.workflows, section: 'Field work', access },
  ],
  modes: workflowModes,
  today: [
    { id: 'myWorkflows', section: 'mine', access, Card: MyWorkflows },
    {
      id: 'afterRain',
      section: 'district',
      access: api.rainyZones.access,
      enabled: (settings, user) => settings.RAIN_COLLECTION && user.isAdmin,
      Card: AfterRain,
    },
  ],
};
