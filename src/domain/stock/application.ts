import { round } from '../units';

/** The arithmetic of putting a product on the ground. */

const SQUARE_FEET_PER_ACRE = 43_560;
/** An acre's square feet, over the 88 feet a minute that one mile an hour is. */
const SWATH_DIVISOR = 495;

export const acresPerMinute = (speedMph: number, swathFeet: number) =>
  (speedMph * swathFeet) / SWATH_DIVISOR;

/** The rate an acre that a test run put down. */
export const rateOverStrip = (quantity: number, widthFeet: number, lengthFeet: number) =>
  (quantity * SQUARE_FEET_PER_ACRE) / (widthFeet * lengthFeet);

interface Strength {
  percent: number | null;
  poundsPerGallon: number | null;
}

/** The pounds of one ingredient in some product, which is given in whichever units it converts to. */
export function activePounds(
  { percent, poundsPerGallon }: Strength,
  { gallons, pounds }: { gallons: number | null; pounds: number | null },
): number | null {
  if (poundsPerGallon !== null && gallons !== null) return gallons * poundsPerGallon;
  return percent !== null && pounds !== null ? (pounds * percent) / 100 : null;
}

export function splitIntoLoads(acres: number, acresPerLoad: number) {
  // Three loads and a rounding error are three loads.
  const count = Math.max(1, Math.ceil(round(acres / acresPerLoad, 6)));
  return { count, acresPerLoad, acresInLast: acres - (count - 1) * acresPerLoad };
}
