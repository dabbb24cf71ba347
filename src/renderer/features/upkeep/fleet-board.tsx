import { Text } from '@mantine/core';
import { IconGauge, IconPlus } from '@tabler/icons-react';
import { type Assignment, fleetApi } from '../../../contract/maintenance';
import { MASTERS } from '../../../contract/masters';
import { formatHours, formatMiles } from '../../../domain/rules/upkeep';
import { nameSome } from '../../../domain/text';
import { useApi, useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { useRecordForm } from '../../ui/form/use-record-form';
import { LinkTo } from '../../ui/link-to';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Loaded } from '../../ui/states';
import { AlertPanel } from '../alerts/alerts';
import { FLEET_SCREENS } from './upkeep-lists';

export const namesIn = (records: { name: string }[]) => nameSome(records.map(({ name }) => name));

export const metersOf = ({ odometerMiles, hours }: Pick<Assignment, 'odometerMiles' | 'hours'>) =>
  [odometerMiles !== null && formatMiles(odometerMiles), hours !== null && formatHours(hours)]
    .filter(Boolean)
    .join(' · ');

function MeterForm({ machine, close }: { machine: Assignment; close: () => void }) {
  const send = useSend();
  const { vehicleId, equipmentId, odometerMiles, hours } = machine;
  const form = useRecordForm({
    initial: { vehicleId, equipmentId, odometerMiles, hours },
    schema: fleetApi.readMeters.body,
    save: (body) => send(fleetApi.readMeters, { body }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      {vehicleId && <NumberField label="Odometer" unit="mi" {...form.field('odometerMiles')} />}
      <NumberField label="Hour meter" unit="h" {...form.field('hours')} />
    </DialogForm>
  );
}

export const MeterButton = ({ machine }: { machine: Assignment }) => (
  <ActionButton
    needs={fleetApi.readMeters}
    icon={IconGauge}
    aria-label={`Enter reading for ${machine.name}`}
    onClick={() =>
      openDialog(machine.name, (close) => <MeterForm machine={machine} close={close} />)
    }
  >
    Enter reading
  </ActionButton>
);

const GROUPS = [
  { master: MASTERS.vehicles, idField: 'vehicleId', mounting: 'Carries' },
  { master: MASTERS.equipment, idField: 'equipmentId', mounting: 'Mounted on' },
] as const;

function Machines({
  all,
  master,
  idField,
  mounting,
}: (typeof GROUPS)[number] & { all: Assignment[] }) {
  const rows = all.filter((row) => row[idField] !== null);
  const link = (row: Assignment) => (
    <LinkTo to={paths.master(master, row[idField] ?? 0)}>{row.name}</LinkTo>
  );
  return (
    <Section title={master.title}>
      {rows.length === 0 ? (
        <Text c="dimmed">None yet.</Text>
      ) : (
        <SmallTable
          label={master.title}
          rows={rows}
          columns={[
            { label: 'Name', width: 220, cell: link },
            { label: 'Assigned to', width: 240, cell: ({ people }) => namesIn(people) },
            { label: mounting, cell: ({ mountedWith }) => namesIn(mountedWith) },
            { label: 'Last reading', isFigure: true, width: 170, cell: metersOf },
            { label: 'Meters', width: 150, cell: (row) => <MeterButton machine={row} /> },
          ]}
        />
      )}
    </Section>
  );
}

export function FleetBoard() {
  const actions = [MASTERS.vehicles, MASTERS.equipment, MASTERS.vehicleEquipment].map((master) => (
    <ActionButton
      key={master.key}
      needs={master.create}
      icon={IconPlus}
      to={paths.master(master, 'new')}
    >
      {`Add ${master.noun}`}
    </ActionButton>
  ));
  return (
    <Page title="Fleet" actions={actions}>
      <Loaded query={useApi(fleetApi.assignments, {})}>
        {(all) => (
          <Scroll>
            <div style={{ marginTop: -6 }}>{FLEET_SCREENS}</div>
            <AlertPanel kinds={['maintenance', 'calibration']} />
            {GROUPS.map((group) => (
              <Machines key={group.idField} all={all} {...group} />
            ))}
          </Scroll>
        )}
      </Loaded>
    </Page>
  );
}
