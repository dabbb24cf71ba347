import { round } from '../units';
import { formatQuantity } from './quantity';

/** A figure from a label, `none` where the label has none, or null until it is entered. */
export type Limit = number | 'none' | null;

export interface RateCheck {
  verdict: 'within' | 'below' | 'above' | 'unknown';
  reason: string;
}

interface RateRange {
  lowRate: Limit;
  highRate: Limit;
  /** The symbol of the material's own unit. */
  unit: string;
}

/** Judges a rate an acre, given in the material's own unit. */
export function checkRate({ lowRate, highRate, unit }: RateRange, given: number): RateCheck {
  // A rate that was converted or divided must not fail by a rounding error.
  const rate = round(given, 6);
  // It is shown shorter, unless it would then read the same as a limit that it breaks.
  const short = round(rate, rate < 0.1 ? 6 : 3);
  const shown = short === lowRate || short === highRate ? rate : short;
  const anAcre = (figure: number) => `${formatQuantity(figure, unit)} an acre`;
  if (typeof highRate === 'number' && rate > highRate)
    return {
      verdict: 'above',
      reason: `${anAcre(shown)} is above the label's highest rate, ${anAcre(highRate)}.`,
    };
  if (typeof lowRate === 'number' && rate < lowRate)
    return {
      verdict: 'below',
      reason: `${anAcre(shown)} is below the label's lowest rate, ${anAcre(lowRate)}.`,
    };
  if (lowRate === null || highRate === null)
    return {
      verdict: 'unknown',
      reason: `The label's ${highRate === null ? 'highest' : 'lowest'} rate has not been entered.`,
    };
  return { verdict: 'within', reason: `${anAcre(shown)} is within the label's rates.` };
}

export function describeRates({ lowRate, highRate, unit }: RateRange): string {
  const words = (limit: Limit) =>
    typeof limit === 'number' ? formatQuantity(limit, unit) : limit ? 'no limit' : 'not entered';
  return lowRate === highRate
    ? `Label: ${words(lowRate)}`
    : `Label: ${words(lowRate)} to ${words(highRate)}`;
}
