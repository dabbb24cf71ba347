import type { Generated } from 'kysely';
import type { Module, Right } from '../../../domain/rights';
import type { Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    accessGroups: Versioned & {
      name: string;
      isSuperAdmin: Generated<boolean>;
      isAdmin: Generated<boolean>;
      active: Generated<boolean>;
    };
    accessGroupRights: { accessGroupId: number; module: Module; rightName: Right };
    users: Versioned & {
      username: string;
      usernameKey: string;
      passwordHash: string;
      firstName: string;
      lastName: string;
      accessGroupId: number;
      active: Generated<boolean>;
      createdAt: string;
    };
  }
}
