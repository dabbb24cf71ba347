import { unique } from '../../domain/arrays';
import { labelOptions } from '../../domain/forms/fields';
import { isTimeZone } from '../../domain/time';
import { MOST_BUFFER_FEET } from '../../domain/treatment/exclusions';
import { between, keyOf, name, text } from '../core/fields';
import { setting, toggle } from './declare';

export const timeZone = text(100).refine(isTimeZone, 'Please choose a time zone');
export const bufferFeet = between(0, MOST_BUFFER_FEET);

const LOCALES = {
  'en-US': 'English (US): Jul 04, 2031',
  'en-GB': 'English (UK): 04 Jul 2031',
  'es-US': 'Spanish (US): 04 jul 2031',
  'fr-CA': 'French (Canada): 04 juill. 2031',
};

/** A browser can report a name, such as UTC, that is not on its own list. */
export const timeZoneOptions = (also?: string | null) =>
  unique([...(also ? [also] : []), ...Intl.supportedValuesOf('timeZone')])
    .sort()
    .map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));

export const DISTRICT = {
  DISTRICT_NAME: setting(
    'Title',
    'In the header, on the sign-in page, and on PDFs and mail.',
    name,
    'Mosquito Control District',
    { mandatory: true },
  ),
  DISTRICT_SUBTITLE: setting(
    'Second title',
    'After the title in the header and on the sign-in page.',
    text(100),
    '',
  ),
  DISTRICT_CONTACT: setting(
    'Phone and address',
    'In one line, on the public pages and at the head of letters and invoices.',
    text(200),
    '',
  ),
  TIME_ZONE: setting(
    'Time zone',
    'Times are shown and typed in this zone, wherever the reader is.',
    timeZone,
    'America/New_York',
    { displayType: 'selectbox', options: timeZoneOptions(), mandatory: true },
  ),
  LOCALE: setting(
    'Locale',
    'How dates and times are written on screens and PDFs.',
    keyOf(LOCALES),
    'en-US',
    { displayType: 'select', options: labelOptions(LOCALES), mandatory: true },
  ),
};

const word = (term: string) =>
  setting(
    term,
    `Your word for “${term.toLowerCase()}”. Add an irregular plural after a slash.`,
    text(60),
    '',
  );

export const LABELS = {
  CUSTOM_LABELS: toggle(
    'Custom labels',
    'Menus, headings, buttons, fields and exported columns use the words below.',
    false,
  ),
  LABEL_SITE: word('Site'),
  LABEL_BLOCK: word('Block'),
  LABEL_ROUTE: word('Route'),
  LABEL_ZONE: word('Zone'),
  LABEL_SUB_ZONE: word('Sub zone'),
};

export const FEATURES = {
  SITE_WORKFLOW: toggle(
    'Site workflow',
    'Blocks need approval before they are treated, and can have child blocks.',
    true,
  ),
  HIERARCHICAL_SITE_WORKFLOW: toggle(
    'Hierarchical site workflow',
    "Approvals go to the requester's manager, if that person may approve. Super admins can always decide.",
    false,
  ),
  ROUTES: toggle(
    'Routes',
    'Truck routes can be drawn and added to plans. Switched off, the old ones can only be read.',
    true,
  ),
  SUB_ZONES: toggle(
    'Sub zones',
    'Zones are divided further, and each site is given its sub zone.',
    true,
  ),
  SITE_SEGMENTS: toggle(
    'Site segments',
    "Sites belong to their zone's segment, and can be given and found by an XRef.",
    false,
  ),
  EXTERNAL_SURVEILLANCE: toggle(
    'External surveillance',
    'Sites can be given and found by their VectorSurv site code.',
    false,
  ),
};

const least = (label: string, how: string) =>
  setting(label, `The least distance from every exclusion when treating ${how}.`, bufferFeet, 0, {
    unit: 'ft',
  });

export const BUFFERS = {
  MIN_BUFFER_FEET_AIRCRAFT: least('Aircraft', 'by aircraft'),
  MIN_BUFFER_FEET_DRONE: least('Drone', 'by drone'),
  MIN_BUFFER_FEET_TRUCK: least('Truck ULV', 'by truck'),
  MIN_BUFFER_FEET_ATV: least('ATV', 'by ATV'),
  MIN_BUFFER_FEET_BACKPACK: least('Backpack', 'by backpack'),
  MIN_BUFFER_FEET_HAND: least('Hand', 'by hand'),
};
