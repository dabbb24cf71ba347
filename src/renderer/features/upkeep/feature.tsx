import { IconTruck } from '@tabler/icons-react';
import { calibrationList, calibrationsApi } from '../../../contract/calibrations';
import { maintenanceApi, maintenanceList } from '../../../contract/maintenance';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { alertCount } from '../alerts/alerts';
import { CalibrationScreen } from './calibration-screen';
import { FleetBoard } from './fleet-board';
import { JobScreen } from './job-screen';
import { CalibrationList, JobList } from './upkeep-lists';

const [{ access }, adding] = [maintenanceApi.get, maintenanceApi.create.access];

const SavedJob = () => (
  <WithRecord route={maintenanceApi.get}>{(job) => <JobScreen job={job} />}</WithRecord>
);
const SavedCalibration = () => (
  <WithRecord route={calibrationsApi.get}>
    {(record) => <CalibrationScreen record={record} />}
  </WithRecord>
);

export const upkeep: Feature = {
  screens: [
    { path: 'fleet', access, Component: FleetBoard },
    { path: 'fleet/maintenance', title: 'Maintenance', access, Component: JobList },
    {
      path: 'fleet/maintenance/new',
      title: 'Add maintenance',
      access: adding,
      Component: JobScreen,
    },
    { path: 'fleet/maintenance/:id', access, Component: SavedJob },
    { path: 'fleet/calibrations', title: 'Calibrations', access, Component: CalibrationList },
    {
      path: 'fleet/calibrations/new',
      title: 'Add calibration',
      access: adding,
      Component: CalibrationScreen,
    },
    { path: 'fleet/calibrations/:id', access, Component: SavedCalibration },
  ],
  lists: [
    { list: maintenanceList, entity: 'maintenance', linkTo: paths.maintenanceJob },
    { list: calibrationList, entity: 'calibration', linkTo: paths.calibration },
  ],
  menu: [
    {
      label: 'Fleet',
      icon: IconTruck,
      to: paths.fleet,
      section: 'Stock and fleet',
      access,
      Count: alertCount(['maintenance', 'calibration']),
    },
  ],
};
