import { METRES_PER_FOOT } from '../units';
import { METRES_PER_SECOND_PER_MPH } from './fixes';

/** What a user confirms about a log, since no vendor's files say. */

export const SOURCE_LABELS = {
  aircraft: 'Aircraft log',
  drone: 'Drone log',
  truck: 'Truck log',
  drift: 'Drift file',
} as const;
export type MissionSource = keyof typeof SOURCE_LABELS;

export const COLUMN_LABELS = {
  latitude: 'Latitude',
  longitude: 'Longitude',
  date: 'Date',
  time: 'Time',
  spray: 'Spray',
  speed: 'Ground speed',
  mph: 'MPH',
  ounces: 'OZ',
  altitude: 'Altitude',
  wind: 'Wind velocity',
  windFrom: 'Wind direction',
  temperature: 'Temperature',
  humidity: 'Humidity',
  pressure: 'Pressure',
  track: 'Track',
  crossTrack: 'Cross-track deviation',
  differentialAge: 'Differential age',
  offset: 'Offset (ft)',
  offsetDirection: 'Offset direction',
  swath: 'Swath (ft)',
} as const;
export type LogColumn = keyof typeof COLUMN_LABELS;

export const SPEED_LABELS = { mps: 'm/s', mph: 'mph', knots: 'knots', kph: 'km/h' } as const;
export const METRES_PER_SECOND_IN = {
  mps: 1,
  mph: METRES_PER_SECOND_PER_MPH,
  knots: 1852 / 3600,
  kph: 1 / 3.6,
};
export const ALTITUDE_LABELS = { m: 'metres', ft: 'feet' } as const;
export const METRES_IN = { m: 1, ft: METRES_PER_FOOT };
export const TEMPERATURE_LABELS = { c: '°C', f: '°F' } as const;
export const OUNCES_LABELS = {
  sinceLast: 'Fluid ounces since the last fix',
  total: 'A running total of fluid ounces',
  perMinute: 'Fluid ounces a minute',
  perAcre: 'Fluid ounces an acre',
  ignored: 'Not an amount of product',
} as const;

export const USUAL_ON_VALUES = ['true', '1', '2', 'on', 'yes'];
/** Among the values that mean "spray on", this stands for any number above zero. */
export const ANY_FLOW = '>0';
export const USUAL_GAP_SECONDS = 30;

export interface LogChoices {
  /** A header for a field. An empty one leaves the field unread. */
  mapping: Partial<Record<LogColumn, string>>;
  /** For times that do not give their own offset. */
  timeZone: string;
  speedUnit: keyof typeof SPEED_LABELS;
  windUnit: keyof typeof SPEED_LABELS;
  altitudeUnit: keyof typeof ALTITUDE_LABELS;
  temperatureUnit: keyof typeof TEMPERATURE_LABELS;
  ounces: keyof typeof OUNCES_LABELS;
  onValues: string[];
  /** Whether a log with no spray column was sprayed from end to end. */
  isAllSprayed: boolean;
}
