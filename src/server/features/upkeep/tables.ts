import type { CalibrationInput } from '../../../contract/calibrations';
import type { MaintenanceInput } from '../../../contract/maintenance';
import type { Interval } from '../../../domain/rules/upkeep';
import type { Versioned } from '../../db/tables';
import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    maintenanceJobs: Versioned & MaintenanceInput & { searchKey: string };
    calibrations: Versioned & CalibrationInput;
    // The master lists, as far as upkeep reads them.
    vehicles: MasterTable & { odometerMiles: number | null; hours: number | null };
    equipment: MasterTable & { hours: number | null; assignedUserId: number | null };
    vehicleEquipment: MasterTable & {
      vehicleId: number;
      equipmentId: number;
      mountedOn: string;
      removedOn: string | null;
    };
    maintenanceTypes: MasterTable & { appliesTo: 'vehicle' | 'equipment' | 'both' };
    maintenanceSubTypes: MasterTable & Interval & { maintenanceTypeId: number };
  }
}
