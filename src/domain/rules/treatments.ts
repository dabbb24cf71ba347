import { formatQuantity } from '../stock/quantity';
import type { Limit, RateCheck } from '../stock/label';
import { count } from '../text';
import type { PlanStatus } from './plans';
import type { Blocker } from './verdict';

export const RATE_VERDICT_LABELS = {
  within: 'Within the label',
  below: 'Below the label',
  above: 'Above the label',
  unknown: 'Label not entered',
} as const satisfies Record<RateCheck['verdict'], string>;

/** An amount that imported history does not give is unknown, which is not zero. */
export const amountOf = (line: { quantity: number | null; unit: string; material: string }) =>
  line.quantity === null
    ? `${line.material} (amount unknown)`
    : `${formatQuantity(line.quantity, line.unit)} ${line.material}`;

export const isOffLabel = ({ verdict }: Pick<RateCheck, 'verdict'>) =>
  verdict === 'above' || verdict === 'below';

export const whyNotTreatPlan = (status: PlanStatus): Blocker =>
  status === 'draft' || status === 'cancelled'
    ? `The plan is ${status === 'draft' ? 'still a draft' : 'cancelled'}.`
    : null;

type WeatherLimit = 'leastWindMph' | 'mostWindMph' | 'leastFahrenheit' | 'mostFahrenheit';

/** Where the weather that was recorded lies outside a label's range. */
export function weatherWarnings(
  label: Record<WeatherLimit, Limit> & { name: string },
  { windMph, fahrenheit }: { windMph: number | null; fahrenheit: number | null },
): string[] {
  const readings = [
    ['wind', windMph, label.leastWindMph, label.mostWindMph, 'mph'],
    ['temperature', fahrenheit, label.leastFahrenheit, label.mostFahrenheit, '°F'],
  ] as const;
  return readings.flatMap(([what, value, least, most, unit]) => {
    if (value === null) return [];
    const beyond = (side: string, limit: number) =>
      `The ${what}, ${formatQuantity(value, unit)}, was ${side} the ${formatQuantity(limit, unit)} on the label of ${label.name}.`;
    if (typeof least === 'number' && value < least) return beyond('below', least);
    return typeof most === 'number' && value > most ? beyond('above', most) : [];
  });
}

export function retreatmentWarning(
  label: { name: string; retreatmentDays: Limit },
  daysSince: number | null,
): Blocker {
  const { name, retreatmentDays: least } = label;
  return typeof least === 'number' && daysSince !== null && daysSince < least
    ? `${name} was last used here ${count(daysSince, 'day')} before, and its label asks for ${least}.`
    : null;
}

/** Water spreads after rain, but twice a site's size is more likely a slip of the finger. */
export const areaWarning = (acres: number, siteAcres: number | null): Blocker =>
  siteAcres && acres > 2 * siteAcres
    ? `The area treated is over twice the site's ${formatQuantity(siteAcres, 'ac')}.`
    : null;

interface Licensed {
  applicator: string;
  licenceNumber: string;
  licenceExpiresOn: string | null;
}

export function licenceWarning(person: Licensed, day: string): Blocker {
  if (!person.licenceNumber) return `No licence is on record for ${person.applicator}.`;
  return person.licenceExpiresOn && person.licenceExpiresOn < day
    ? `The licence of ${person.applicator} had expired.`
    : null;
}
