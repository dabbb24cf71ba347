import { labelOptions } from '../../domain/forms/fields';
import { LOCATION_LOCK_LABELS } from '../../domain/rules/tracking';
import { keyOf, whole } from '../core/fields';
import { setting } from './declare';

export const TRACKING = {
  CONTROL_CENTERING_LOCATION: setting(
    'Control centering and location',
    "Centering shares a person's position, and Location shows everyone's. Super admins always choose for themselves.",
    keyOf(LOCATION_LOCK_LABELS),
    'none',
    { displayType: 'radiobutton', options: labelOptions(LOCATION_LOCK_LABELS) },
  ),
  TRACKING_SECONDS: setting(
    'Tracking interval',
    'How often positions are shared and fetched.',
    whole(1, 120),
    5,
    { unit: 'seconds' },
  ),
  POSITION_KEPT_DAYS: setting(
    'Positions are kept for',
    "Only each person's last position of a day is kept, and then it is deleted.",
    whole(1, 365),
    7,
    { unit: 'days' },
  ),
};
