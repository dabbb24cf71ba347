import { Group } from '@mantine/core';
import { calibrationList } from '../../../contract/calibrations';
import { fleetApi, type Machine, maintenanceList } from '../../../contract/maintenance';
import { describeDue } from '../../../domain/rules/upkeep';
import { useApi } from '../../api/hooks';
import { Facts, RelatedRow } from '../../ui/facts';
import { Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { MeterButton, metersOf, namesIn } from './fleet-board';
import { AddCalibration, AddJob, CalibrationBadge, JobBadge } from './upkeep-lists';

function Upkeep({ idField, id }: { idField: keyof Machine; id: number }) {
  const { day } = useDates();
  const [isEquipment, own] = [
    idField === 'equipmentId',
    { query: { [`${idField}s`]: String(id) } },
  ];
  const machine = useApi(fleetApi.assignments, {}).data?.find((one) => one[idField] === id);
  const calibrations = useApi(calibrationList.page, isEquipment ? own : null).current;
  return (
    <Loaded query={useApi(maintenanceList.page, own)}>
      {({ items }) => (
        <Scroll>
          {machine && (
            <>
              <Group gap={8}>
                <AddJob query={`?${idField}=${id}`} />
                {isEquipment && <AddCalibration query={`?${idField}=${id}`} />}
                <MeterButton machine={machine} />
              </Group>
              <Facts
                items={{
                  'Assigned to': namesIn(machine.people),
                  [isEquipment ? 'Mounted on' : 'Carries']: namesIn(machine.mountedWith),
                  'Last reading': metersOf(machine),
                }}
              />
            </>
          )}
          {calibrations && (
            <Section title="Calibrations" empty="It has never been calibrated.">
              {calibrations.items.map((one) => (
                <RelatedRow
                  key={one.id}
                  name={`${day(one.calibratedOn)}, ${one.material ?? 'any material'}`}
                  to={paths.calibration(one.id)}
                >
                  Until {day(one.validUntil)}
                  <CalibrationBadge status={one.status} />
                </RelatedRow>
              ))}
            </Section>
          )}
          <Section title="Maintenance" empty="None is due or recorded.">
            {items.map((job) => (
              <RelatedRow key={job.id} name={job.work} to={paths.maintenanceJob(job.id)}>
                {job.doneOn
                  ? `${day(job.doneOn)} ${metersOf(job) && `at ${metersOf(job)}`}`
                  : describeDue(job, day)}
                <JobBadge status={job.status} />
              </RelatedRow>
            ))}
          </Section>
        </Scroll>
      )}
    </Loaded>
  );
}

/** For the page of a vehicle or a piece of equipment. */
export const upkeepTab = (idField: keyof Machine) => ({
  label: 'Upkeep',
  needs: maintenanceList.page,
  Tab: ({ id }: { id: number }) => <Upkeep idField={idField} id={id} />,
});
