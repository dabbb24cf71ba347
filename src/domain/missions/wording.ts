import { COMPASS_POINTS } from '../rules/inspections';
import { at } from '../arrays';
import { quoted } from '../text';
import { formatFeet, formatNumber } from '../units';
import type { asApplied, Breach } from './as-applied';
import type { LogSummary } from './log-summary';

/** The words for a mission's figures, alike on screen, on paper and in the terminal. */

export const BREACH_LABELS: Record<Breach['kind'], string> = {
  exclusion: 'Sprayed inside an exclusion',
  buffer: "Sprayed within an exclusion's buffer",
  drift: 'Drift touched an exclusion',
  wind: "Sprayed outside the label's wind range",
};

export const inAcres = (acres: number) => `${formatNumber(acres, acres && acres < 1 ? 2 : 1)} ac`;

export const describeBreach = ({ kind, name, acres }: Breach) =>
  `${BREACH_LABELS[kind]}${name && `: ${quoted(name)}`}${acres > 0 ? `, ${inAcres(acres)}` : ''}.`;

export const compassPoint = (degrees: number) =>
  at(COMPASS_POINTS, ((Math.round(degrees / 45) % 8) + 8) % 8);

const range = (spread: LogSummary['windMph'], unit: string) =>
  spread && `${spread.least} to ${spread.most} ${unit}, mean ${spread.mean}`;

export function logFacts(
  log: LogSummary & { swathFeet: number | null },
  when: (instant: string) => string,
) {
  const wind = range(log.windMph, 'mph');
  return {
    Started: log.startedAt && when(log.startedAt),
    Ended: log.endedAt && when(log.endedAt),
    Fixes: `${formatNumber(log.points)}, of which ${formatNumber(log.sprayOnPoints)} with spray on`,
    Swath: log.swathFeet === null ? null : formatFeet(log.swathFeet),
    'Spray on': `${formatNumber(log.sprayedMiles, 2)} mi${log.sprayedMinutes > 0 ? ` in ${formatNumber(log.sprayedMinutes)} min` : ''}`,
    'Product logged': log.fluidOunces === null ? null : `${formatNumber(log.fluidOunces, 1)} fl oz`,
    Wind:
      wind &&
      (log.windFromDegrees === null ? wind : `${wind}, from ${compassPoint(log.windFromDegrees)}`),
    Temperature: range(log.fahrenheit, '°F'),
  };
}

export function coverageFacts(figures: ReturnType<typeof asApplied>['figures']) {
  const ofBlocks = (text: string) => (figures.blockAcres > 0 ? text : null);
  const ifAny = (acres: number) => (acres > 0 ? inAcres(acres) : null);
  return {
    Sprayed: inAcres(figures.sprayedAcres),
    Covered: ofBlocks(
      `${inAcres(figures.coveredAcres)} of ${inAcres(figures.blockAcres)} (${formatNumber(figures.coveragePercent, 1)}%)`,
    ),
    Missed: ofBlocks(inAcres(figures.missedAcres)),
    'Sprayed twice': inAcres(figures.twiceAcres),
    'Outside the blocks': ofBlocks(inAcres(figures.outsideAcres)),
    'Inside an exclusion': inAcres(figures.exclusionAcres),
    'Within a buffer': ifAny(figures.bufferAcres),
    'Outside the wind range': ifAny(figures.offWindAcres),
    Drift: ifAny(figures.driftAcres),
  };
}

export type Basis = 'swath' | 'flightPath' | 'offset' | 'drift';

export const BASIS_NOTES: Record<Basis, string> = {
  swath: 'Coverage is the logged track, widened by the swath.',
  flightPath:
    'Flight path, not deposition. With no offset or drift data, this shows where the aircraft flew, not where the droplets settled.',
  offset: 'Coverage is the logged track, moved by its logged offset and widened by the swath.',
  drift: 'Coverage is the flight path. The drift file shows where the droplets went.',
};

/** An adulticide is meant to hang in the air and drift, so its flight path says little of the ground. */
export function basisOf(isAerialAdulticide: boolean, hasOffset: boolean, hasDrift: boolean): Basis {
  if (hasOffset) return 'offset';
  if (!isAerialAdulticide) return 'swath';
  return hasDrift ? 'drift' : 'flightPath';
}

export const isFlightPath = (basis: Basis) => basis === 'flightPath' || basis === 'drift';
