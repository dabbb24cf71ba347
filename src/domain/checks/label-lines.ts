import type { Position } from '../geometry/types';
import { fail, type Finding, forbidden, pass, unknown, warn } from '../rules/spray-checks';
import { checkRate, type Limit } from '../stock/label';
import { formatQuantity } from '../stock/quantity';
import { daylightAround } from '../sun';
import { count } from '../text';
import { type Clock, daysBetween, formatDay, formatTime, toWallClock } from '../time';

/** The lines of the pre-spray check that are decided by a label's figures or a licence's date. */

const MINUTE = 60_000;
/** A plan has only a start, so one this near a limit is likely to run past it. */
const RUN_MINUTES = 60;
const LICENCE_WARNING_DAYS = 30;

export function rateLine(label: Parameters<typeof checkRate>[0], rate: number | null): Finding {
  if (rate === null) return unknown('The plan has no rate.');
  const { verdict, reason } = checkRate(label, rate);
  return { within: pass, below: warn, above: forbidden, unknown }[verdict](reason);
}

interface Applicator {
  applicator: string;
  licenceNumber: string;
  licenceExpiresOn: string | null;
}

export function licenceLine(person: Applicator, day: string, clock: Clock): Finding {
  const { licenceNumber, licenceExpiresOn } = person;
  const name = person.applicator || 'the applicator';
  const until = licenceExpiresOn && formatDay(licenceExpiresOn, clock);
  if (licenceExpiresOn && licenceExpiresOn < day)
    return forbidden(`The licence of ${name} runs out on ${until}, before the treatment.`);
  if (!person.applicator) return unknown('The plan names no applicator.');
  if (!licenceNumber) return unknown(`No licence is on record for ${name}.`);
  if (!licenceExpiresOn) return unknown(`The licence of ${name} has no expiry date on record.`);
  const isEnding = daysBetween(day, licenceExpiresOn) <= LICENCE_WARNING_DAYS;
  return (isEnding ? warn : pass)(`${name} holds licence ${licenceNumber} until ${until}.`);
}

interface Reading {
  what: 'wind' | 'temperature';
  unit: string;
  value: number | null;
  /** Where the value came from, or why there is none. */
  source: string;
}

export function rangeLine({ what, unit, value, source }: Reading, least: Limit, most: Limit) {
  if (least === 'none' && most === 'none') return pass(`The label sets no ${what} limit.`);
  const shown = (figure: number) => formatQuantity(figure, unit);
  const reading = value === null ? '' : `${shown(value)} (${source})`;
  if (value !== null && typeof most === 'number' && value > most)
    return fail(`${reading} is above the label's ${shown(most)}.`);
  if (value !== null && typeof least === 'number' && value < least)
    return fail(`${reading} is below the label's ${shown(least)}.`);
  if (least === null || most === null)
    return unknown(
      `The label's ${most === null ? 'upper' : 'lower'} ${what} limit has not been entered.`,
    );
  if (value === null) return unknown(`The ${what} is not known: ${source}`);
  const range = [
    least !== 'none' && `at least ${shown(least)}`,
    most !== 'none' && `at most ${shown(most)}`,
  ];
  return pass(`${reading} is within the label: ${range.filter(Boolean).join(', ')}.`);
}

interface Start {
  scheduledAt: string;
  position: Position;
  clock: Clock;
}

function lightAt({ scheduledAt, position, clock }: Start) {
  const { sunrise, sunset } = daylightAround(scheduledAt, position);
  const start = Date.parse(scheduledAt);
  const shown = (time: number) => formatTime(new Date(time).toISOString(), clock);
  return {
    isDay: start >= sunrise && start < sunset,
    isNearDawn: start < sunrise && sunrise - start <= RUN_MINUTES * MINUTE,
    start: shown(start),
    daylight: `sunrise, ${shown(sunrise)}, to sunset, ${shown(sunset)}`,
    sunrise: shown(sunrise),
  };
}

interface Hours {
  timeOfDay: 'any' | 'night' | 'hours' | null;
  earliestTime: string | null;
  latestTime: string | null;
}

export function timeOfDayLine(label: Hours, start: Start): Finding {
  if (label.timeOfDay === null) return unknown("The label's time of day has not been entered.");
  if (label.timeOfDay === 'any') return pass('The label sets no time of day.');
  const light = lightAt(start);
  if (label.timeOfDay === 'night') {
    if (light.isDay)
      return fail(
        `The label allows dusk to dawn, and ${light.start} is in daylight (${light.daylight}).`,
      );
    return light.isNearDawn
      ? warn(`The label allows dusk to dawn, so finish by sunrise at ${light.sunrise}.`)
      : pass(`${light.start} is between dusk and dawn, as the label asks.`);
  }
  const time = toWallClock(start.scheduledAt, start.clock.TIME_ZONE).slice(11, 16);
  const [from, to] = [label.earliestTime ?? '00:00', label.latestTime ?? '24:00'];
  // Hours such as 18:00 to 06:00 run past midnight.
  const isWithin = from <= to ? time >= from && time <= to : time >= from || time <= to;
  return isWithin
    ? pass(`${time} is within the label's hours, ${from} to ${to}.`)
    : fail(`${time} is outside the label's hours, ${from} to ${to}.`);
}

export function beeLine(start: Start, apiaries: number): Finding {
  const light = lightAt(start);
  const hives =
    apiaries > 0
      ? ` ${count(apiaries, 'registered apiary is', 'registered apiaries are')} near.`
      : '';
  if (light.isDay)
    return fail(`The product is toxic to bees, which forage from ${light.daylight}.${hives}`);
  return light.isNearDawn
    ? warn(`The product is toxic to bees, so finish before they fly at ${light.sunrise}.${hives}`)
    : pass(`The product is toxic to bees, but they are not foraging at ${light.start}.${hives}`);
}
