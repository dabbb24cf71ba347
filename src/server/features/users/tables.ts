import type { Generated } from 'kysely';
import type { UserInput } from '../../../contract/users';
import type { Searchable, Versioned } from '../../db/tables';

interface Users extends Versioned, Searchable, Omit<UserInput, 'vehicleIds'> {
  usernameKey: string;
  /** Null until an invited user has chosen a password. */
  passwordHash: string | null;
  active: Generated<boolean>;
  createdAt: string;
  lastSignInAt: string | null;
}

declare module '../../db/tables' {
  interface Tables {
    users: Users;
    userVehicles: { userId: number; vehicleId: number };
  }
}
