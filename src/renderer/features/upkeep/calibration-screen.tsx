import { Textarea } from '@mantine/core';
import { useNavigate } from 'react-router';
import {
  type Calibration,
  calibrationInput,
  calibrationsApi as api,
} from '../../../contract/calibrations';
import { addDays } from '../../../domain/time';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { DayField } from '../../ui/form/calendar-fields';
import { NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { KeptRecordPage } from '../../ui/kept-record-page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { FileField } from '../../ui/form/file-field';
import { AddCalibration, CalibrationBadge } from './upkeep-lists';
import { useGivenId } from './use-given-id';

const USUAL_VALID_DAYS = 365;

export function CalibrationScreen({ record }: { record?: Calibration }) {
  const [send, navigate, givenId] = [useSend(), useNavigate(), useGivenId()];
  const [{ user }, today] = [useSession(), useDates().today()];
  const blank = {
    equipmentId: 1,
    materialId: givenId('materialId'),
    technicianId: user.id,
    calibratedOn: today,
    validUntil: addDays(today, USUAL_VALID_DAYS),
  };
  const form = useRecordForm({
    draft: `calibration ${record?.id ?? `new ${givenId('equipmentId')}`}`,
    initial: {
      ...calibrationInput.parse(record ?? blank),
      equipmentId: record?.equipmentId ?? givenId('equipmentId'),
      version: record?.version ?? 1,
    },
    schema: calibrationInput,
    save: (body, options, { version }) =>
      record
        ? send(api.update, { params: record, body: { ...body, version } })
        : send(api.create, { body }, options),
    onSaved() {
      toastSuccess('The calibration is saved');
      if (!record) void navigate(paths.calibrations, { replace: true });
    },
  });
  const again =
    record && `?equipmentId=${record.equipmentId}&materialId=${record.materialId ?? ''}`;
  return (
    <KeptRecordPage
      api={api}
      title="Add calibration"
      parent={{ label: 'Calibrations', to: paths.calibrations }}
      record={record}
      form={form}
      badges={record && <CalibrationBadge status={record.status} />}
      actions={again && <AddCalibration primary query={again} />}
    >
      <Pair>
        <OptionField
          label="Equipment"
          withAsterisk
          list="equipment"
          {...form.field('equipmentId')}
        />
        <OptionField
          label="Material"
          list="materials"
          placeholder="Any material"
          {...form.field('materialId')}
        />
        <DayField label="Calibrated on" withAsterisk {...form.field('calibratedOn')} />
        <DayField label="Valid until" withAsterisk {...form.field('validUntil')} />
        <NumberField label="Flow a minute" mostDecimals={6} {...form.field('flowPerMinute')} />
        <OptionField label="Flow unit" list="units" {...form.field('flowUnitId')} />
        <NumberField label="Median droplet" unit="µm" {...form.field('dropletMicrons')} />
        <OptionField label="By" list="users" {...form.field('technicianId')} />
      </Pair>
      <FileField
        label="Certificate"
        routes={api.files}
        saved={
          record && { id: record.id, uploadId: record.certificateId, name: record.certificate }
        }
        {...form.field('certificateId')}
      />
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
    </KeptRecordPage>
  );
}
