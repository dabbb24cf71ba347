import type { Generated } from 'kysely';
import type { Module, Right } from '../../../domain/rights';
import type { GroupFlag } from '../../../domain/rules/people';
import type { Searchable, Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    accessGroups: Versioned &
      Searchable &
      Record<GroupFlag | 'isSuperAdmin' | 'requiresSecondFactor' | 'active', Generated<boolean>> & {
        description: Generated<string>;
      };
    accessGroupRights: { accessGroupId: number; module: Module; rightName: Right };
    accessGroupColumns: { accessGroupId: number; list: string; columnKey: string };
  }
}
