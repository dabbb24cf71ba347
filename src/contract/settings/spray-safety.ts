import { between, shaped, whole } from '../core/fields';
import { setting, toggle } from './declare';
import { bufferFeet } from './district';

const feet = (label: string, help: string, initial: number) =>
  setting(label, help, bufferFeet, initial, { unit: 'ft' });
const notice = (work: string, initial: number) =>
  feet(
    `Notice distance: ${work}`,
    'Registered neighbours within it are told. At 0, only those with a distance of their own.',
    initial,
  );

export const noticeHours = whole(0, 720);

export const SPRAY_SAFETY = {
  PUBLIC_NO_SPRAY: toggle(
    'Public sign-up',
    'Beekeepers and residents can ask online to join the no-spray registry.',
    true,
  ),
  NO_SPRAY_BUFFER_FEET: setting(
    'Usual buffer',
    'Kept round a do-not-spray entry that is given no buffer of its own.',
    between(1, 5280),
    300,
    { unit: 'ft' },
  ),
  NO_SPRAY_WARNING_FEET: feet(
    'Warn technicians within',
    "A site this near an entry, or its buffer, shows the entry's warning.",
    300,
  ),
  NOTICE_HOURS: setting('Notice', 'How long before spraying people are told.', noticeHours, 24, {
    unit: 'hours',
  }),
  NOTICE_FEET_ADULTICIDE_AIR: notice('adulticide by air', 5280),
  NOTICE_FEET_ADULTICIDE_GROUND: notice('adulticide on the ground', 1000),
  NOTICE_FEET_LARVICIDE_AIR: notice('larvicide by air', 500),
  NOTICE_FEET_LARVICIDE_GROUND: notice('larvicide on the ground', 0),
  EVIDENCE_DAYS: setting(
    'Surveillance counts for',
    'A finding justifies a treatment for this long.',
    whole(1, 365),
    14,
    { unit: 'days' },
  ),
  EVIDENCE_FEET: feet(
    'Adults count within',
    'Traps, positives, landing rates and requests this near justify an adulticide.',
    5280,
  ),
  EVIDENCE_LANDINGS: setting(
    'Landing rate that justifies',
    'A rate of at least this justifies an adulticide.',
    between(0.1, 1000),
    1,
    { unit: 'a minute' },
  ),
  EVIDENCE_REQUESTS: setting(
    'Requests that justify',
    'This many service requests, each confirmed by a visit, justify an adulticide.',
    whole(1, 1000),
    3,
  ),
};

export const FORECAST = {
  FORECAST_URL: setting(
    'Weather forecast',
    'The National Weather Service, for pre-spray checks. Empty means that weather is always typed.',
    shaped('url', 500),
    'https://api.weather.gov',
    { isPrivate: true },
  ),
};
