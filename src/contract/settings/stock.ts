import { whole } from '../core/fields';
import { setting } from './declare';

const warning = (label: string, help: string, initial: number, unit: string) =>
  setting(label, help, whole(0, 10_000), initial, { unit });

export const STOCK_ALERTS = {
  EXPIRY_WARNING_DAYS: warning(
    'Expiring stock',
    'How long before a lot expires it is among the alerts.',
    60,
    'days',
  ),
  CALIBRATION_WARNING_DAYS: warning(
    'Calibration',
    'How long before a calibration runs out it is among the alerts.',
    30,
    'days',
  ),
  MAINTENANCE_WARNING_DAYS: warning(
    'Maintenance by date',
    'A job is due soon from this long before its date.',
    14,
    'days',
  ),
  MAINTENANCE_WARNING_MILES: warning(
    'Maintenance by odometer',
    'A job is due soon from this far before its mileage.',
    500,
    'mi',
  ),
  MAINTENANCE_WARNING_HOURS: warning(
    'Maintenance by hour meter',
    'A job is due soon from this long before its hours.',
    10,
    'h',
  ),
};
