import { Checkbox, SimpleGrid, Stack, Text } from '@mantine/core';
import { lookupsApi } from '../../../contract/lookups';
import { type AsApplied, type MissionFile, missionsApi } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import {
  type TreatmentChoices,
  treatmentChoicesApi,
  type treatmentsApi,
} from '../../../contract/treatments';
import { sum, toggled } from '../../../domain/arrays';
import { sameValue } from '../../../domain/merging';
import { compassPoint } from '../../../domain/missions/wording';
import { LENGTH_UNITS, METRES_PER_FOOT, round, toAcres } from '../../../domain/units';
import { useApi, useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { TimeField } from '../../ui/form/calendar-fields';
import { IdField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { type RecordForm, useRecordForm } from '../../ui/form/use-record-form';
import { Loaded } from '../../ui/states';
import { toastCentred, toastSuccess } from '../../ui/toasts';
import type { ValuesOf } from '../operations/operation-form';
import { NO_PRODUCT } from '../treatments/product-rows';
import { TreatmentFields } from '../treatments/treatment-fields';
import { applicatorOfPlan } from '../treatments/treatment-form';

interface Props {
  plan: Plan;
  applied: AsApplied;
  file: MissionFile;
  close: () => void;
}

/** What some logs say of their treatment. An amount that was not logged is left to be typed. */
function fromLogs({ plan, applied }: Props, fileIds: number[], choices: TreatmentChoices) {
  const files = applied.files.filter(({ id }) => fileIds.includes(id));
  const logs = files.flatMap(({ log }) => log ?? []);
  const times = logs
    .flatMap(({ startedAt, endedAt }) => [startedAt ?? [], endedAt ?? []].flat())
    .sort();
  const swept = files.map(({ log, swathFeet }) => (log?.sprayedMiles ?? 0) * (swathFeet ?? 0));
  const ounces = sum(logs.map(({ fluidOunces }) => fluidOunces ?? 0));
  const [material, [first]] = [choices.materials.find(({ id }) => id === plan.materialId), logs];
  const quantity = round(ounces * (applied.amounts.perFluidOunce ?? 0), 2) || null;
  const windFrom = first?.windFromDegrees ?? null;
  return {
    fileIds,
    startedAt: times[0] ?? plan.scheduledAt,
    endedAt: times.at(-1) ?? null,
    acres: round(toAcres(sum(swept) * LENGTH_UNITS.mi.metres * METRES_PER_FOOT), 1) || null,
    windMph: first?.windMph?.mean ?? null,
    windFrom: windFrom === null ? null : compassPoint(windFrom),
    fahrenheit: first?.fahrenheit?.mean ?? null,
    products: [
      {
        ...NO_PRODUCT,
        materialId: material?.id ?? null,
        unitId: material?.unitId ?? null,
        quantity,
      },
    ],
  };
}

function SortieForm(props: Props & { choices: TreatmentChoices }) {
  const { plan, applied, file, choices, close } = props;
  const send = useSend();
  const actionTypes = useApi(lookupsApi.get, {}).data?.actionTypes ?? [];
  const usual = actionTypes.find(({ name }) =>
    name.toLowerCase().startsWith(plan.kind.slice(0, -1)),
  );
  const form = useRecordForm({
    initial: {
      ...fromLogs(props, [file.id], choices),
      ...{ method: plan.method, equipmentId: plan.equipmentId, standardTreatmentId: null },
      ...applicatorOfPlan(plan),
      stockPlaceId: null,
      ...{ target: '', justification: '', offLabelReason: '', isSeparate: false },
      actionTypeId: usual?.id ?? null,
    },
    schema: missionsApi.recordSortie.body,
    save: (body, options) => send(missionsApi.recordSortie, { params: plan, body }, options),
    onSaved({ summary, warnings }) {
      if (warnings.length > 0) toastCentred(`Recorded ${summary}`, warnings.join(' '));
      else toastSuccess(`Recorded ${summary}`);
      close();
    },
  });
  const { field, values, errors, set } = form;
  /** What was typed stays, and what still says what the logs did follows them. */
  function tick(id: number) {
    const base = fromLogs(props, values.fileIds, choices);
    const next = fromLogs(props, toggled(values.fileIds, id), choices);
    const isUntouched = (key: string) =>
      sameValue(values[key as keyof typeof base], base[key as keyof typeof base]);
    const products = values.products.map((product, index) =>
      index === 0 && product.quantity === base.products[0]?.quantity
        ? { ...product, quantity: next.products[0]?.quantity ?? null }
        : product,
    );
    set({
      ...Object.fromEntries(Object.entries(next).filter(([key]) => isUntouched(key))),
      products,
    });
  }
  const waiting = applied.files.filter(({ log, treatmentId }) => log && !treatmentId);
  return (
    <DialogForm form={form} submit="Record treatment" onCancel={close}>
      <Text c="dimmed">
        One record for each sortie or truck-night, so that stock is drawn once. The area is the
        miles with spray on times the swath.
      </Text>
      {waiting.length > 1 && (
        <Stack gap={6} role="group" aria-label="Logs of this sortie">
          {waiting.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              disabled={id === file.id}
              checked={values.fileIds.includes(id)}
              onChange={() => tick(id)}
            />
          ))}
        </Stack>
      )}
      <TreatmentFields
        form={form as unknown as RecordForm<ValuesOf<typeof treatmentsApi>>}
        record={undefined}
        site={null}
        activity={null}
      />
      <SimpleGrid cols={3} spacing="sm">
        <TimeField label="Started" withAsterisk {...field('startedAt')} />
        <TimeField label="Ended" {...field('endedAt')} />
        <IdField
          label="Activity"
          description="Entered for you, if you had none then."
          records={actionTypes}
          {...field('actionTypeId')}
        />
      </SimpleGrid>
      {(values.isSeparate || errors.isSeparate) && (
        <Checkbox
          label="This was another sortie, so draw its stock too"
          error={errors.isSeparate}
          checked={values.isSeparate}
          onChange={({ currentTarget }) => set({ isSeparate: currentTarget.checked })}
        />
      )}
    </DialogForm>
  );
}

function SortieDialog(props: Props) {
  return (
    <Loaded query={useApi(treatmentChoicesApi.get, {})}>
      {(choices) => <SortieForm {...props} choices={choices} />}
    </Loaded>
  );
}

export function openSortieForm(plan: Plan, applied: AsApplied, file: MissionFile): void {
  openDialog(
    `Record treatment: ${file.name}`,
    (close) => <SortieDialog {...{ plan, applied, file, close }} />,
    680,
  );
}
