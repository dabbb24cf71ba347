import type { User } from '../contract/users';
import { addDays, fromWallClock, localDate } from '../domain/time';
import type { Write } from '../server/records/write';
import type { Landscape } from './landscape';
import type { Username } from './names';
import type { Random } from './random';

export const TIME_ZONE = 'America/New_York';
/** Everything in the demo was set up before its six seasons began. */
export const FOUNDED_DAYS_AGO = 6 * 365 + 30;

/** What each part of the demo is built with. */
export interface Stage {
  random: Random;
  land: Landscape;
  /** An instant on the district's clock, counted back from today. */
  time: (daysAgo: number, clock?: string) => string;
  /** The write of one member of staff at that moment, so records obey the product's own rules. */
  as: (username: Username, daysAgo: number, clock?: string) => Write;
}

export function setStage(
  write: Write<null>,
  users: Map<Username, User>,
  random: Random,
  land: Landscape,
): Stage {
  const today = localDate(write.now, TIME_ZONE);
  const time = (daysAgo: number, clock = '09:00') =>
    fromWallClock(`${addDays(today, -daysAgo)} ${clock}`, TIME_ZONE);
  const as = (username: Username, daysAgo: number, clock?: string) => {
    const actor = users.get(username);
    if (!actor) throw new Error(`The demo has no ${username}.`);
    return { ...write, actor, now: time(daysAgo, clock) };
  };
  return { random, land, time, as };
}
