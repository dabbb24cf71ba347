import { SimpleGrid, Textarea, TextInput, Title } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import {
  type Machine,
  maintenanceApi as api,
  maintenanceInput,
  type MaintenanceJob,
} from '../../../contract/maintenance';
import { formatHours, formatMiles } from '../../../domain/rules/upkeep';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DayField } from '../../ui/form/calendar-fields';
import { DialogForm } from '../../ui/form/form';
import { MoneyField, NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { KeptRecordPage } from '../../ui/kept-record-page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { FileField } from '../../ui/form/file-field';
import { JobBadge } from './upkeep-lists';
import { useGivenId } from './use-given-id';

const BLANK = { ...maintenanceInput.parse({ maintenanceTypeId: 1 }), maintenanceTypeId: 0 };

function useJobForm(
  job: MaintenanceJob | undefined,
  { given, draft, onSaved }: { given: object; draft?: string; onSaved: () => void },
) {
  const send = useSend();
  const saved = job ? maintenanceInput.parse(job) : BLANK;
  return useRecordForm({
    draft,
    initial: { ...saved, ...given, version: job?.version ?? 1 },
    schema: maintenanceInput,
    save: (body, options, { version }) =>
      job
        ? send(api.update, { params: job, body: { ...body, version } })
        : send(api.create, { body }, options),
    onSaved({ name }) {
      toastSuccess(`Saved ${name}`);
      onSaved();
    },
  });
}

/** Under the meter fields of a job that is still to be done. */
function lastReadings(job: MaintenanceJob | undefined) {
  const last = (reading: number | null | undefined, format: (figure: number) => string) =>
    typeof reading === 'number' && !job?.doneOn && `Last read at ${format(reading)}.`;
  return {
    miles: last(job?.currentMiles, formatMiles),
    hours: last(job?.currentHours, formatHours),
  };
}

interface DoneProps {
  form: ReturnType<typeof useJobForm>;
  job: MaintenanceJob | undefined;
}

function DoneFields({ form, job }: DoneProps) {
  return (
    <Pair>
      <DayField label="Done on" {...form.field('doneOn')} />
      <TextInput label="Done by" {...form.field('doneBy')} />
      {form.values.equipmentId === null && (
        <NumberField
          label="Odometer"
          unit="mi"
          description={lastReadings(job).miles}
          {...form.field('odometerMiles')}
        />
      )}
      <NumberField
        label="Hour meter"
        unit="h"
        description={lastReadings(job).hours}
        {...form.field('hours')}
      />
      <MoneyField label="Cost" {...form.field('costCents')} />
      <FileField
        label="Receipt"
        routes={api.files}
        saved={job && { id: job.id, uploadId: job.receiptId, name: job.receipt }}
        {...form.field('receiptId')}
      />
    </Pair>
  );
}

function DoneForm({ job, close }: { job: MaintenanceJob; close: () => void }) {
  const form = useJobForm(job, { given: { doneOn: useDates().today() }, onSaved: close });
  return (
    <DialogForm form={form} submit="Mark done" onCancel={close}>
      <DoneFields form={form} job={job} />
    </DialogForm>
  );
}

export function JobScreen({ job }: { job?: MaintenanceJob }) {
  const [navigate, givenId] = [useNavigate(), useGivenId()];
  const machine: Machine = { vehicleId: givenId('vehicleId'), equipmentId: givenId('equipmentId') };
  const form = useJobForm(job, {
    given: job ? {} : machine,
    draft: `maintenance ${job?.id ?? JSON.stringify(machine)}`,
    onSaved: () => job ?? void navigate(paths.maintenanceJobs, { replace: true }),
  });
  const { equipmentId, maintenanceTypeId } = form.values;
  const markDone = job?.doneOn === null && (
    <ActionButton
      primary
      needs={api.update}
      icon={IconCheck}
      onClick={() => openDialog(job.name, (close) => <DoneForm job={job} close={close} />, 540)}
    >
      Mark done
    </ActionButton>
  );
  return (
    <KeptRecordPage
      api={api}
      title="Add maintenance"
      parent={{ label: 'Maintenance', to: paths.maintenanceJobs }}
      record={job}
      form={form}
      badges={job && <JobBadge status={job.status} />}
      actions={markDone}
    >
      <Pair>
        <OptionField
          label="Vehicle"
          list="vehicles"
          {...form.field('vehicleId')}
          onChange={(vehicleId) => form.set({ vehicleId, equipmentId: null })}
        />
        <OptionField
          label="Or equipment"
          list="equipment"
          {...form.field('equipmentId')}
          onChange={(id) =>
            form.set({ equipmentId: id, vehicleId: null, dueMiles: null, odometerMiles: null })
          }
        />
        <OptionField
          label="Type"
          withAsterisk
          list="maintenanceTypes"
          {...form.field('maintenanceTypeId')}
          onChange={(id) => form.set({ maintenanceTypeId: id ?? 0, maintenanceSubTypeId: null })}
        />
        <OptionField
          label="Sub type"
          list="maintenanceSubTypes"
          description="If it has an interval, doing the job schedules the next one."
          where={({ parent }) => parent === maintenanceTypeId}
          {...form.field('maintenanceSubTypeId')}
        />
      </Pair>
      <Title order={2}>Due, by whichever comes first</Title>
      <SimpleGrid cols={3} spacing="sm">
        <DayField label="Due on" {...form.field('dueOn')} />
        {equipmentId === null && (
          <NumberField
            label="Due at odometer"
            description={lastReadings(job).miles}
            unit="mi"
            {...form.field('dueMiles')}
          />
        )}
        <NumberField
          label="Due at hour meter"
          description={lastReadings(job).hours}
          unit="h"
          {...form.field('dueHours')}
        />
      </SimpleGrid>
      {job?.doneOn !== null && (
        <>
          <Title order={2}>Done</Title>
          <DoneFields form={form} job={job} />
        </>
      )}
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
    </KeptRecordPage>
  );
}
