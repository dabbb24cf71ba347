import { SimpleGrid, Switch, Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useNavigate, useSearchParams } from 'react-router';
import { blocksApi } from '../../../contract/blocks';
import { type Plan, planInput, plansApi } from '../../../contract/plans';
import { routesApi } from '../../../contract/routes';
import { unique } from '../../../domain/arrays';
import { whyNotPlanBlock } from '../../../domain/rules/blocks';
import {
  isOpenPlan,
  METHOD_LABELS,
  TREATMENT_KIND_LABELS,
  whyNotEditPlan,
} from '../../../domain/rules/plans';
import { formatNumber } from '../../../domain/units';
import { useApi, useSend } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { useSession, whyNotOpen } from '../../api/session';
import { SideMap } from '../../map/side-map';
import { treatedLayer, TreatmentMap } from '../../map/treatment-map';
import { Figures } from '../../ui/facts';
import { TimeField } from '../../ui/form/calendar-fields';
import { ChoiceField, IdsField, namesOf } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { RateField } from '../../ui/form/rate-field';
import { useRecordForm } from '../../ui/form/use-record-form';
import { idsIn, paths } from '../../ui/paths';
import { Failure, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useWayBack } from '../../ui/use-way-back';
import { OutdatedFile } from '../exports/outdated-file';
import { ApplicatorFields } from './applicator-fields';

const USUAL_TRUCK_SWATH_FEET = 300;

function valuesOf(plan: Plan | undefined, blockIds: number[], routeIds: number[]) {
  const byTruck = routeIds.length > 0;
  return {
    version: plan?.version ?? 1,
    name: plan?.name ?? '',
    kind: plan?.kind ?? (byTruck ? 'adulticide' : 'larvicide'),
    method: plan?.method ?? (byTruck ? 'truck' : 'aircraft'),
    materialId: plan?.materialId ?? null,
    rate: plan?.rate ?? null,
    equipmentId: plan?.equipmentId ?? null,
    swathFeet: plan?.swathFeet ?? (byTruck ? USUAL_TRUCK_SWATH_FEET : null),
    scheduledAt: plan?.scheduledAt ?? null,
    applicatorId: plan?.applicatorId ?? null,
    applicator: plan?.applicatorId ? '' : (plan?.applicator ?? ''),
    applicatorEmail: plan?.applicatorEmail ?? '',
    licenceNumber: plan?.licenceNumber ?? '',
    licenceExpiresOn: plan?.licenceExpiresOn ?? null,
    usesOwnProduct: plan?.usesOwnProduct ?? false,
    isPublic: plan?.isPublic ?? false,
    notes: plan?.notes ?? '',
    blockIds: plan?.blocks.map(({ id }) => id) ?? blockIds,
    routeIds: plan?.routes.map(({ id }) => id) ?? routeIds,
  };
}

/** A plan's form, and the map of what it would treat as the form now stands. */
export function usePlanEditor(plan?: Plan) {
  const [send, navigate, session, [params]] = [
    useSend(),
    useNavigate(),
    useSession(),
    useSearchParams(),
  ];
  const way = useWayBack();
  const form = useRecordForm({
    draft: `plan ${plan?.id ?? params.toString()}`,
    initial: valuesOf(plan, idsIn(params.get('blocks')), idsIn(params.get('routes'))),
    schema: planInput,
    save: (body, options, { version }) =>
      plan
        ? send(plansApi.update, { params: plan, body: { ...body, version } })
        : send(plansApi.create, { body }, options),
    onSaved({ id }) {
      toastSuccess('Plan saved');
      if (!plan) void navigate(way.savedAt(paths.plan(id)), { replace: true });
    },
  });
  const hasRoutes = session.settings.ROUTES && !whyNotOpen(session, routesApi.layer);
  const blocks = useFeatures(blocksApi.layer, !whyNotOpen(session, blocksApi.layer));
  const routes = useFeatures(routesApi.layer, hasRoutes);
  const offered = blocks.filter(
    ({ id, properties }) =>
      form.values.blockIds.includes(id) || !whyNotPlanBlock(properties, session.settings),
  );

  const isClosed = plan !== undefined && !isOpenPlan(plan.status);
  const [settled] = useDebouncedValue(form.values, 250);
  const asked = plansApi.preview.body.safeParse({ ...settled, planId: plan?.id });
  const { data: preview, error } = useApi(
    plansApi.preview,
    asked.success && !isClosed ? { body: asked.data } : null,
  );
  const acres = (value: number | undefined) => (value === undefined ? '–' : formatNumber(value, 3));
  const figures: Record<string, string> = isClosed
    ? { Blocks: String(plan.blockCount), 'Acres in the plan': acres(plan.acres) }
    : {
        'Acres in blocks': acres(preview?.blockAcres),
        Excluded: acres(preview && Math.max(0, preview.blockAcres - preview.acres)),
        'Acres to treat': acres(preview?.acres),
      };
  const readOnly = plan ? (whyNotEditPlan(plan) ?? whyNotOpen(session, plansApi.update)) : null;

  const fields = (
    <PageForm
      form={form}
      cancelTo={plan ? undefined : way.cancelTo(paths.plans)}
      readOnly={readOnly}
    >
      {plan && <OutdatedFile plan={plan} />}
      <Figures items={figures} />
      {error && <Failure>{error.detail}</Failure>}
      <Warnings
        items={unique([
          ...(plan && !form.isDirty ? plan.warnings : []),
          ...(preview?.warnings ?? []),
          ...(preview?.refusal ? [preview.refusal] : []),
        ])}
      />
      <TextInput label="Name" withAsterisk {...form.field('name')} />
      <SimpleGrid cols={2} spacing="sm">
        <ChoiceField
          label="Activity"
          withAsterisk
          labels={TREATMENT_KIND_LABELS}
          {...form.field('kind')}
        />
        <ChoiceField label="Method" withAsterisk labels={METHOD_LABELS} {...form.field('method')} />
        <TimeField label="Scheduled time" {...form.field('scheduledAt')} />
        <NumberField
          label="Swath"
          unit="ft"
          withAsterisk={form.values.routeIds.length > 0}
          {...form.field('swathFeet')}
        />
        <OptionField
          label="Product"
          list="materials"
          where={({ id, parent }) => parent === form.values.kind || id === form.values.materialId}
          {...form.field('materialId')}
          onChange={(materialId) => form.set({ materialId, rate: null })}
        />
        <RateField materialId={form.values.materialId} {...form.field('rate')} />
      </SimpleGrid>
      <IdsField
        label="Blocks"
        withAsterisk
        records={[...namesOf(offered), ...(plan?.blocks ?? [])]}
        {...form.field('blockIds')}
      />
      {(hasRoutes || form.values.routeIds.length > 0) && (
        <IdsField
          label="Routes"
          records={[...namesOf(routes), ...(plan?.routes ?? [])]}
          {...form.field('routeIds')}
        />
      )}
      <OptionField label="Equipment" list="equipment" {...form.field('equipmentId')} />
      <ApplicatorFields values={form.values} field={form.field} />
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
      <Switch
        label="Public"
        description="Once scheduled, its blocks, date and product show on the public map."
        {...form.field('isPublic', { type: 'checkbox' })}
      />
    </PageForm>
  );
  // A closed plan shows its area as it was, whatever has been drawn or excluded since.
  const map = isClosed ? (
    <SideMap focus={plan.geometry} layers={[treatedLayer(plan.geometry)]} />
  ) : (
    <TreatmentMap preview={preview} />
  );
  return { fields, map };
}
