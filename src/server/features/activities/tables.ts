import type { Generated } from 'kysely';
import type { ActivityStatus, HourType } from '../../../domain/rules/activities';
import type { Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    actionTypes: {
      id: Generated<number>;
      name: string;
      active: Generated<boolean>;
      isFieldWork: boolean;
      isBillable: boolean;
    };
    activities: Versioned & {
      userId: number;
      actionTypeId: number;
      hourType: HourType;
      vehicleId: number | null;
      notes: string;
      startedAt: string;
      endedAt: string | null;
      status: ActivityStatus;
      decidedAt: string | null;
      decidedBy: number | null;
      decisionReason: Generated<string>;
    };
  }
}
