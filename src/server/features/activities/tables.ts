import type { Generated } from 'kysely';
import type { HourType } from '../../../domain/rules/activities';
import type { Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    actionTypes: { id: Generated<number>; name: string; active: Generated<boolean> };
    activities: Versioned & {
      userId: number;
      actionTypeId: number;
      hourType: HourType;
      notes: string;
      startedAt: string;
      endedAt: string | null;
    };
  }
}
