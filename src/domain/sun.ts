import { RADIANS } from './geometry/measure';
import type { Position } from './geometry/types';

const DAY_MILLISECONDS = 86_400_000;
const NOON_OF_2000 = Date.UTC(2000, 0, 1, 12);
/** Refraction and the sun's own width put its centre this far down as it rises. */
const HORIZON_DEGREES = -0.833;
const TILT_DEGREES = 23.4397;

const sin = (degrees: number) => Math.sin(degrees * RADIANS);

/**
 * Sunrise and sunset round the solar noon nearest an instant, in milliseconds, to a minute or two.
 * Under the midnight sun they are a day apart, and in polar night they coincide.
 */
export function daylightAround(instant: string, [longitude, latitude]: Position) {
  const days = (Date.parse(instant) - NOON_OF_2000) / DAY_MILLISECONDS;
  const meanNoon = Math.round(days + longitude / 360) - longitude / 360;
  const anomaly = 357.5291 + 0.98560028 * meanNoon;
  const ecliptic = anomaly + 1.9148 * sin(anomaly) + 0.02 * sin(2 * anomaly) + 282.9372;
  const noon = meanNoon + 0.0053 * sin(anomaly) - 0.0069 * sin(2 * ecliptic);
  const declination = Math.asin(sin(ecliptic) * sin(TILT_DEGREES));
  const cosine =
    (sin(HORIZON_DEGREES) - sin(latitude) * Math.sin(declination)) /
    (Math.cos(latitude * RADIANS) * Math.cos(declination));
  const halfDay = Math.acos(Math.max(-1, Math.min(1, cosine))) / (2 * Math.PI);
  const at = (day: number) => Math.round(NOON_OF_2000 + day * DAY_MILLISECONDS);
  return { sunrise: at(noon - halfDay), sunset: at(noon + halfDay) };
}
