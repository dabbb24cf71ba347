import { SimpleGrid, Text, TextInput } from '@mantine/core';
import { IconMicroscope } from '@tabler/icons-react';
import {
  identification,
  type LarvalInspection,
  larvalInspectionsApi as api,
  larvalSamplesApi,
} from '../../../contract/larval-inspections';
import {
  ACTION_TAKEN_LABELS,
  canBeDipped,
  larvaePerDip,
  SAMPLE_STATUS_LABELS,
  WATER_CONDITION_LABELS,
} from '../../../domain/rules/inspections';
import { formatNumber } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { Figures } from '../../ui/facts';
import { ChoiceField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import type { FieldsProps, OperationForm } from '../operations/operation-form';
import { CountRows, NO_COUNT } from './count-rows';

const NOT_DIPPED = {
  dips: null,
  positiveDips: null,
  containers: null,
  positiveContainers: null,
  counts: [],
  sampleCode: '',
};

function LarvalFields({ form }: FieldsProps<typeof api>) {
  const { field, values, set } = form;
  const isWet = canBeDipped(values.condition);
  const perDip = larvaePerDip(values);
  return (
    <>
      <Pair>
        <ChoiceField
          label="Condition"
          withAsterisk
          labels={WATER_CONDITION_LABELS}
          {...field('condition')}
          value={values.condition}
          onChange={(condition) => set({ condition, ...(!canBeDipped(condition) && NOT_DIPPED) })}
        />
        <ChoiceField label="Action taken" labels={ACTION_TAKEN_LABELS} {...field('actionTaken')} />
      </Pair>
      {isWet && (
        <>
          <SimpleGrid cols={4} spacing="sm">
            <NumberField label="Dips" {...field('dips')} />
            <NumberField label="Positive dips" {...field('positiveDips')} />
            <NumberField label="Containers" {...field('containers')} />
            <NumberField label="Positive containers" {...field('positiveContainers')} />
          </SimpleGrid>
          <CountRows {...form} />
          {perDip !== null && (
            <Text role="status">{formatNumber(perDip, 1)} larvae and pupae a dip</Text>
          )}
          <Pair>
            <TextInput
              label="Sample label"
              description="Only if a sample goes to the lab."
              {...field('sampleCode')}
            />
          </Pair>
        </>
      )}
    </>
  );
}

function Outcome({ record }: { record: LarvalInspection }) {
  const { day } = useDates();
  const { perDip, sampleStatus, reinspectOn } = record;
  return (
    <Figures
      items={{
        'A dip': perDip === null ? 'Not counted' : formatNumber(perDip, 1),
        ...(record.breedingLevel && { Breeding: record.breedingLevel }),
        ...(sampleStatus && { Sample: SAMPLE_STATUS_LABELS[sampleStatus] }),
        ...(reinspectOn && { Reinspection: day(reinspectOn) }),
      }}
    />
  );
}

function IdentifyForm({ record, close }: { record: LarvalInspection; close: () => void }) {
  const send = useSend();
  const { counts } = api.input.parse(record);
  const form = useRecordForm({
    initial: { counts: counts.length > 0 ? counts : [NO_COUNT], version: record.version },
    schema: identification,
    save: (body) => send(larvalSamplesApi.identify, { params: record, body }),
    onSaved() {
      toastSuccess('The sample is identified');
      close();
    },
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <Text>Sample {record.sampleCode}. These counts replace those made in the field.</Text>
      <CountRows {...form} />
    </DialogForm>
  );
}

function Actions({ record }: { record: LarvalInspection }) {
  const open = () =>
    openDialog('Identify sample', (close) => <IdentifyForm record={record} close={close} />, 700);
  return (
    record.sampleStatus && (
      <ActionButton
        primary={record.sampleStatus === 'awaiting'}
        needs={larvalSamplesApi.identify}
        icon={IconMicroscope}
        onClick={open}
      >
        Identify sample
      </ActionButton>
    )
  );
}

export const larvalForm: OperationForm<typeof api> = {
  api,
  Fields: LarvalFields,
  Outcome,
  Actions,
  reinspectionHint: "If empty, after the site's usual interval.",
  // "Treated" is only a word until the application is recorded, so that form comes next.
  next: ({ actionTaken, activityId }, { site, requestId }) =>
    actionTaken === 'treated' && (site ? site.offers.includes('treatment') : requestId)
      ? paths.addOperation('treatment', site?.id ?? 0, activityId ?? 0, requestId)
      : null,
};
