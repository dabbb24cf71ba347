import { Button, Checkbox, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useId } from 'react';
import { useNavigate } from 'react-router';
import { type Workflow, workflowInput, workflowsApi as api } from '../../../contract/workflows';
import { lengthMetres } from '../../../domain/geometry/measure';
import { scheduleFaults, WORKFLOW_REPEAT_LABELS } from '../../../domain/rules/workflows';
import { formatNumber, toMiles } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { useRegistry } from '../../map/registry';
import { useMapTool } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { Figures } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { FormProblem } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField, OptionsField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { toastError, toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { SitePicker } from '../sites/site-picker';
import { ChosenStops, useChosenStops } from './chosen-stops';
import { useGoTo, useStopLayers } from './stop-layers';

const HINT =
  'Please click on any site to associate it with the current workflow, or Cancel to release control.';
const STOP_LAYERS = ['site', 'obstruction', 'siteline'];

const blank = (startsOn: string) => ({
  ...workflowInput.parse({ name: '-', userId: 1, actionTypeIds: [1], siteIds: [1], startsOn }),
  name: '',
  userId: 0,
  actionTypeIds: [] as number[],
  siteIds: [] as number[],
});

function useWorkflowForm(workflow: Workflow | undefined, siteIds: number[]) {
  const [send, navigate, { today }] = [useSend(), useNavigate(), useDates()];
  const saved = workflow ? workflowInput.parse(workflow) : blank(today());
  return useRecordForm({
    initial: { ...saved, version: workflow?.version ?? 1 },
    brought: siteIds.length > 0 ? { siteIds } : undefined,
    schema: workflowInput,
    check: scheduleFaults,
    save: (body, options, { version }) =>
      workflow
        ? send(api.update, { params: workflow, body: { ...body, version } })
        : send(api.create, { body }, options),
    onSaved({ id }) {
      toastSuccess(`Workflow ${workflow ? 'updated' : 'created'} successfully`);
      void navigate(paths.workflow(id), { state: CARRIED });
    },
  });
}

function WorkflowFields({ form: { field, values } }: { form: ReturnType<typeof useWorkflowForm> }) {
  return (
    <>
      <TextInput label="Name" withAsterisk {...field('name')} />
      <OptionField label="User" withAsterisk list="users" {...field('userId')} />
      <OptionsField label="Type" withAsterisk list="actionTypes" {...field('actionTypeIds')} />
      <ChoiceField
        label="Repeat"
        withAsterisk
        labels={WORKFLOW_REPEAT_LABELS}
        {...field('repeats')}
      />
      <Pair>
        <DayField label="Starts" {...field('startsOn')} />
        {values.repeats === 'weekly' ? (
          <NumberField label="Occurrences" withAsterisk unit="weeks" {...field('occurrences')} />
        ) : (
          <DayField label="Due" {...field('dueOn')} />
        )}
      </Pair>
      <Textarea label="Notes" autosize {...field('notes')} />
    </>
  );
}

/** Makes a workflow on the map, from the sites that it was started with, or changes one. */
export function WorkflowEditor({
  workflow,
  startIds = [],
}: {
  workflow?: Workflow;
  startIds?: number[];
}) {
  const [form, formId, words] = [useWorkflowForm(workflow, startIds), useId(), useWords()];
  const { layers } = useRegistry();
  const { siteIds, keepsOrder } = form.values;
  const stops = useChosenStops(siteIds, keepsOrder, workflow?.stops);
  // Once the user starts choosing, the map is theirs to move.
  useGoTo(workflow?.stops ?? (siteIds === startIds ? stops : []));

  function add(id: number | null | undefined) {
    if (!id) return;
    if (siteIds.includes(id))
      toastError(new Error('This site is already selected to current list'));
    else form.set({ siteIds: [...siteIds, id] });
  }
  const isStop = ({ layerId }: { layerId: string }) =>
    layers.some(({ id, sent }) => id === layerId && STOP_LAYERS.includes(sent?.as ?? ''));
  useMapTool({
    layers: useStopLayers(stops, { isOverSites: true }),
    onPick: (picks) => add(picks.find(isStop)?.id),
  });

  const title = workflow ? 'Edit Workflow' : 'Create Workflow';
  const miles = toMiles(lengthMetres([stops.map(({ position }) => position)]));
  const [complaint] = Object.values(form.problem ? {} : form.errors);
  return (
    <ModePanel
      title={title}
      hasWork={form.isDirty}
      complaint={(form.errors.siteIds ?? complaint) as string | undefined}
      actions={
        <Button type="submit" form={formId} loading={form.isSaving}>
          {workflow ? 'Save' : title}
        </Button>
      }
    >
      <FormProblem form={form} canMerge />
      <Text c="dimmed">{words(HINT)}</Text>
      <Figures items={{ Sites: String(siteIds.length), 'Miles, direct': formatNumber(miles, 2) }} />
      <form id={formId} noValidate onSubmit={form.submit}>
        <Stack gap={10}>
          <WorkflowFields form={form} />
        </Stack>
      </form>
      <SitePicker key={siteIds.length} label="Add a site" onChange={add} />
      <Checkbox
        label="Put the stops in driving order"
        checked={!keepsOrder}
        onChange={() => form.set({ keepsOrder: !keepsOrder })}
      />
      <ChosenStops
        stops={stops}
        onRemove={(gone) => form.set({ siteIds: siteIds.filter((id) => id !== gone) })}
        onReorder={(order) =>
          form.set({ siteIds: [...new Set([...order, ...siteIds])], keepsOrder: true })
        }
      />
    </ModePanel>
  );
}
