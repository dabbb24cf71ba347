import { Checkbox, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import {
  type InspectionPlan,
  inspectionPlanInput,
  inspectionPlansApi as api,
} from '../../../contract/inspection-plans';
import { whyNotWorkPlan } from '../../../domain/rules/inspection-plans';
import { formatNumber } from '../../../domain/units';
import { useApi, useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { SketchToolbar } from '../../map/sketch/sketch-controls';
import { useSketch } from '../../map/sketch/use-sketch';
import { Figures } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionsField } from '../../ui/form/option-fields';
import { useBrought } from '../../ui/form/use-brought';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { Failure } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { ActionButton } from '../../ui/action-button';
import { useWayBack } from '../../ui/use-way-back';
import { InspectionBadge } from './plan-parts';

const COLLECTED = { fill: faded(COLOURS.request, 0.2), line: COLOURS.request, width: 0.8 };
const PARENT = { label: 'Parcel inspection plans', to: paths.inspectionPlans };

export function PlanEditor({ plan }: { plan?: InspectionPlan }) {
  const [send, navigate, session, way] = [useSend(), useNavigate(), useSession(), useWayBack()];
  const initial = {
    name: plan?.name ?? '',
    geometry: plan?.geometry ?? null,
    poolsOnly: plan?.poolsOnly ?? false,
    memberIds: plan?.memberIds ?? [],
    dueOn: plan?.dueOn ?? null,
    serviceRequestId: plan?.serviceRequestId ?? null,
    notes: plan?.notes ?? '',
    version: plan?.version ?? 1,
  };
  const brought = useBrought<typeof initial>();
  const form = useRecordForm({
    draft: `inspection plan ${plan?.id}`,
    initial,
    brought,
    schema: inspectionPlanInput,
    save: (body, options, { version }) =>
      plan
        ? send(api.update, { params: plan, body: { ...body, version } })
        : send(api.create, { body }, options),
    onSaved({ id }) {
      toastSuccess('The inspection plan is saved');
      void navigate(way.savedAt(paths.inspectionPlan(id)), { replace: !plan });
    },
  });
  const { values, field, errors } = form;
  const readOnly = plan ? (whyNotOpen(session, api.update) ?? whyNotWorkPlan(plan)) : null;
  const setArea = (geometry: typeof values.geometry) => form.set({ geometry });
  const sketch = useSketch('MultiPolygon', values.geometry, setArea, readOnly !== null);
  const [[focus], [geometry]] = [
    useState(values.geometry),
    useDebouncedValue(values.geometry, 300),
  ];
  const { poolsOnly } = values;
  const preview = useApi(api.preview, geometry && { body: { geometry, poolsOnly } });
  const fault = errors.geometry ?? preview.error?.errors?.geometry ?? preview.error?.detail;

  const details = (
    <PageForm
      form={form}
      cancelTo={plan ? undefined : way.cancelTo(PARENT.to)}
      readOnly={readOnly}
      blocker={sketch.blocker}
    >
      <TextInput label="Name" withAsterisk {...field('name')} />
      <OptionsField label="Team" withAsterisk list="users" {...field('memberIds')} />
      <SimpleGrid cols={2} spacing="sm">
        <DayField label="Due" {...field('dueOn')} />
        <NumberField label="For service request" {...field('serviceRequestId')} />
      </SimpleGrid>
      {session.settings.VIEW_PARCELS === 'withPools' && (
        <Checkbox label="Only parcels with a pool" {...field('poolsOnly', { type: 'checkbox' })} />
      )}
      {fault ? (
        <Failure>{fault}</Failure>
      ) : (
        <Figures items={{ 'Parcels in the area': formatNumber(preview.data?.total ?? 0) }} />
      )}
      <Textarea label="Notes" autosize minRows={2} {...field('notes')} />
    </PageForm>
  );
  const map = (
    <SideMap
      focus={focus}
      tool={sketch.tool}
      layers={[shapes('collected', preview.data?.shapes ?? [], COLLECTED)]}
    >
      {!readOnly && <SketchToolbar sketch={sketch} />}
    </SideMap>
  );
  if (!plan)
    return (
      <Page title="Add parcel inspection plan" parent={PARENT}>
        <Split map={map}>{details}</Split>
      </Page>
    );
  const leave = () => void navigate(PARENT.to, { replace: true });
  return (
    <Page
      name={plan.name}
      parent={PARENT}
      badges={<InspectionBadge status={plan.status} />}
      actions={
        <>
          <ActionButton to={paths.inspectionPlan(plan.id)}>Its parcels</ActionButton>
          <DeleteButton records={[plan]} route={api.remove} onDone={leave} />
        </>
      }
    >
      <Split map={map}>
        <WithHistory route={api.history} id={plan.id}>
          {details}
        </WithHistory>
      </Split>
    </Page>
  );
}
