import type { User } from '../contract/users';
import { at } from '../domain/arrays';
import { addDays } from '../domain/time';
import { createUser } from '../server/features/users/operations';
import { findActiveUser } from '../server/features/users/queries';
import type { Write } from '../server/records/write';

export const PASSWORD = 'dipper-demo';

/** Username, role, its access group, name, department and manager. These people are fictional. */
const ROSTER = [
  ['administrator', 'Administrator', 2, 'Colleen Hart', 1, null],
  ['supervisor', 'Supervisor', 3, 'Walt Brennan', 2, 'administrator'],
  ['planner', 'Planner', 4, 'Imani Okafor', 3, 'supervisor'],
  ['technician', 'Technician', 6, 'Mateo Quiñones', 2, 'supervisor'],
  ['dispatcher', 'Dispatcher', 5, 'June O’Dell', 1, 'administrator'],
  ['lab', 'Lab', 7, 'Priya Raman', 4, 'supervisor'],
  ['admin', 'Super admin', 1, 'Dev Lindqvist', 1, null],
  ['system', 'System user', 12, 'System User', null, null],
] as const;
export type Username = (typeof ROSTER)[number][0];

const LICENCE_DAYS_LEFT: Partial<Record<Username, number>> = {
  supervisor: 900,
  planner: 410,
  technician: 45,
};

export const ACCOUNTS = ROSTER.map(([username, role]) => ({ username, role, password: PASSWORD }));

/** One account a role. */
export async function addStaff(founding: Write<null>, today: string, passwordHash: string) {
  const users = new Map<Username, User>();
  for (const [index, member] of ROSTER.entries()) {
    const [username, , accessGroupId, name, departmentId, manager] = member;
    const licenceDays = LICENCE_DAYS_LEFT[username];
    const { id } = await createUser(founding, {
      username,
      firstName: at(name.split(' '), 0),
      lastName: at(name.split(' '), 1),
      email: `${username}@sabalprairie.example`,
      phone: `(239) 555-01${10 + index}`,
      accessGroupId,
      departmentId,
      managerId: (manager && users.get(manager)?.id) ?? null,
      ...(licenceDays && {
        licenceNumber: `PH-DEMO-${4410 + index}`,
        licenceExpiresOn: addDays(today, licenceDays),
      }),
      passwordHash,
    });
    const user = await findActiveUser(founding.trx, id);
    if (user) users.set(username, user);
  }
  return users;
}
