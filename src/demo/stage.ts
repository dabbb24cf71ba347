import type { MasterValues } from '../contract/masters/declare';
import type { MasterKey } from '../contract/masters/lists';
import type { User } from '../contract/users';
import { addDays, fromWallClock, localDate } from '../domain/time';
import { readOptions } from '../server/records/options';
import { addMasterRecord } from '../server/flows/master-data';
import type { Write } from '../server/records/write';
import type { Landscape } from './landscape';
import type { Random } from './random';
import type { Username } from './staff';

export const CLOCK = { TIME_ZONE: 'America/New_York', LOCALE: 'en-US' } as const;
/** Everything in the demo was set up before its six seasons began. */
export const FOUNDED_DAYS_AGO = 6 * 365 + 30;

/** What each part of the demo is built with. */
export function setStage(
  write: Write<null>,
  users: Map<Username, User>,
  random: Random,
  land: Landscape,
) {
  const today = localDate(write.now, CLOCK.TIME_ZONE);
  const day = (daysAgo: number) => addDays(today, -daysAgo);
  const time = (daysAgo: number, clock = '09:00') =>
    fromWallClock(`${day(daysAgo)} ${clock}`, CLOCK.TIME_ZONE);
  const user = (username: Username) => {
    const found = users.get(username);
    if (!found) throw new Error(`The demo has no ${username}.`);
    return found;
  };
  const as = (username: Username, daysAgo: number, clock?: string): Write => ({
    ...write,
    actor: user(username),
    now: time(daysAgo, clock),
  });
  return {
    random,
    land,
    user,
    /** A date, and an instant on the district's clock, counted back from today. */
    day,
    time,
    /** The write of one member of staff at that moment, so records obey the product's own rules. */
    as,
    /** Adds to a master list, and gives the new id. */
    add: async (key: MasterKey, values: MasterValues, daysAgo = FOUNDED_DAYS_AGO) =>
      (await addMasterRecord(as('administrator', daysAgo), key, values)).id,
    idOf: async (key: MasterKey, name: string) => {
      const found = (await readOptions(write.trx, key)).find((option) => option.name === name);
      if (!found) throw new Error(`The demo has no ${name} among its ${key}.`);
      return found.id;
    },
  };
}

export type Stage = ReturnType<typeof setStage>;
