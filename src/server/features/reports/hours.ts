import type { HoursRow } from '../../../contract/activities';
import { sum } from '../../../domain/arrays';
import { overseesWork } from '../../../domain/rules/activities';
import { readHours } from '../activities/hours';
import { type Compile, figure, type Group, grouped, linkTo, tableOf, words } from './report';

type Rows = Group<Omit<HoursRow, 'id'>>;

const hours = (label: string, key: 'regular' | 'overtime' | 'holiday' | 'total' | 'unapproved') =>
  figure<Rows>(label, (rows) => sum(rows.map((row) => row[key])), { decimals: 2, adds: true });

const PERSON = { person: words<Rows>('Person', ([row]) => row.user) };
const ACTION = { actionType: words<Rows>('Action type', ([row]) => row.actionType) };
const HOURS = {
  regular: hours('Regular', 'regular'),
  overtime: hours('Overtime', 'overtime'),
  holiday: hours('Holiday', 'holiday'),
  total: hours('Total', 'total'),
  unapproved: hours('Not yet approved', 'unapproved'),
};

export const staffHours: Compile = async ({ db, actor, settings }, asked) => {
  const rows = await readHours(db, actor, asked, settings.TIME_ZONE);
  const whose = overseesWork(actor) ? '' : ' You see only your own.';
  const byPerson = (row: Rows[0]) => [row.user, row.userId];
  const activities = (more: object) => linkTo('/activities', { ...asked, ...more });
  return {
    tables: [
      tableOf(grouped(rows, byPerson), {
        key: 'people',
        title: 'By person',
        note: `The hours of closed activities that fall within these dates.${whose}`,
        columns: { ...PERSON, ...HOURS },
        records: ([row]) => activities({ userIds: row.userId }),
      }),
      tableOf(
        grouped(rows, (row) => [row.actionType]),
        {
          key: 'actionTypes',
          title: 'By action type',
          columns: { ...ACTION, ...HOURS },
          records: ([row]) => activities({ actionTypeIds: row.actionTypeId }),
        },
      ),
      tableOf(
        grouped(rows, (row) => [...byPerson(row), row.actionType]),
        {
          key: 'detail',
          title: 'By person and action type',
          columns: { ...PERSON, ...ACTION, ...HOURS },
          records: ([row]) => activities({ userIds: row.userId, actionTypeIds: row.actionTypeId }),
        },
      ),
    ],
  };
};
