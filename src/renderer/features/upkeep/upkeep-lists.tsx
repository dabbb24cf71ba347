import { IconPlus, IconRuler2, IconTool } from '@tabler/icons-react';
import { calibrationList, calibrationsApi } from '../../../contract/calibrations';
import { maintenanceApi, maintenanceList } from '../../../contract/maintenance';
import { CALIBRATION_STATUS_LABELS, MAINTENANCE_STATUS_LABELS } from '../../../domain/rules/upkeep';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { badgeFor } from '../../ui/status';

export const JobBadge = badgeFor(MAINTENANCE_STATUS_LABELS);
export const CalibrationBadge = badgeFor(CALIBRATION_STATUS_LABELS);

export const FLEET_SCREENS = (
  <SiblingScreens
    screens={{
      'Vehicles and equipment': paths.fleet,
      Maintenance: paths.maintenanceJobs,
      Calibrations: paths.calibrations,
    }}
  />
);

/** `query` names the vehicle or equipment that the form opens with. */
export const AddJob = ({ query = '', primary = false }) => (
  <ActionButton
    primary={primary}
    needs={maintenanceApi.create}
    icon={IconPlus}
    to={paths.maintenanceJob('new') + query}
  >
    Add maintenance
  </ActionButton>
);

export const AddCalibration = ({ query = '', primary = false }) => (
  <ActionButton
    primary={primary}
    needs={calibrationsApi.create}
    icon={IconPlus}
    to={paths.calibration('new') + query}
  >
    Add calibration
  </ActionButton>
);

const statusFilter = (labels: Record<string, string>) => labelFilter('statuses', 'Status', labels);

function useEquipmentFilter() {
  const options = optionsOf(useOptions('equipment'));
  return { key: 'equipmentIds', label: 'Equipment', type: 'choices', options } as const;
}

export function JobList() {
  const vehicles = optionsOf(useOptions('vehicles'));
  return (
    <RecordList
      list={maintenanceList}
      notice={FLEET_SCREENS}
      actions={<AddJob primary />}
      filters={[
        statusFilter(MAINTENANCE_STATUS_LABELS),
        { key: 'vehicleIds', label: 'Vehicle', type: 'choices', options: vehicles },
        useEquipmentFilter(),
        { key: 'doneFrom', label: 'Done from', type: 'date' },
        { key: 'doneTo', label: 'Done to', type: 'date' },
      ]}
      cells={{
        name: { linkTo: ({ id }) => paths.maintenanceJob(id) },
        status: { width: 110, render: ({ status }) => <JobBadge status={status} /> },
      }}
      empty={{
        icon: IconTool,
        title: 'No maintenance yet',
        hint: 'Add the last service of each vehicle, and its next one is scheduled for you.',
      }}
    />
  );
}

export function CalibrationList() {
  return (
    <RecordList
      list={calibrationList}
      notice={FLEET_SCREENS}
      actions={<AddCalibration primary />}
      filters={[
        statusFilter(CALIBRATION_STATUS_LABELS),
        useEquipmentFilter(),
        { key: 'calibratedFrom', label: 'Calibrated from', type: 'date' },
        { key: 'calibratedTo', label: 'Calibrated to', type: 'date' },
      ]}
      cells={{
        equipment: { linkTo: ({ id }) => paths.calibration(id) },
        status: { width: 120, render: ({ status }) => <CalibrationBadge status={status} /> },
        flowUnit: { width: 64 },
      }}
      empty={{
        icon: IconRuler2,
        title: 'No calibrations yet',
        hint: 'Add the flow or droplet size that each sprayer was last measured at.',
      }}
    />
  );
}
