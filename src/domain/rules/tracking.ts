import type { Position } from '../geometry/types';
import { count } from '../text';
import type { Blocker } from './verdict';

export const LOCATION_LOCK_LABELS = {
  none: 'Each person chooses',
  on: 'Centering is locked on',
  off: 'Centering and Location are locked off',
} as const;
type Lock = keyof typeof LOCATION_LOCK_LABELS;

interface Locking {
  CONTROL_CENTERING_LOCATION: Lock;
}

export const lockOn = (user: { isSuperAdmin: boolean }, settings: Locking): Lock =>
  user.isSuperAdmin ? 'none' : settings.CONTROL_CENTERING_LOCATION;

export const whyNotUseLocation = (user: { isSuperAdmin: boolean }, settings: Locking): Blocker =>
  lockOn(user, settings) === 'off' ? 'The district has switched Centering and Location off.' : null;

/** A receiver that has no fix reports 0, 0. */
export const isFix = ([longitude, latitude]: Position) => longitude !== 0 || latitude !== 0;

/** After this, the person may be miles from where they were last seen. */
export const OLD_AFTER_SECONDS = 5 * 60;

export function formatAge(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return 'now';
  if (minutes < 60) return `${minutes} min ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 24 ? `${hours} h` : count(Math.floor(hours / 24), 'day')} ago`;
}
