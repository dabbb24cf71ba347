import { between, whole } from '../core/fields';
import { setting, toggle } from './declare';

export const REQUESTS = {
  PUBLIC_REQUESTS: toggle(
    'Public request page',
    'Residents can ask for service at /public/servicerequest. Status links work either way.',
    true,
  ),
  PUBLIC_REQUESTS_AN_HOUR: setting(
    'Requests from one network address',
    'Further ones are asked to wait.',
    whole(1, 10_000),
    10,
    { unit: 'an hour' },
  ),
  PUBLIC_MAP: toggle('Public map', 'Plans that are marked public show at /public/map.', true),
  PUBLIC_POSITIVES: toggle(
    'With positive results',
    'They are counted by zone, as soon as they are recorded.',
    true,
  ),
  PUBLIC_MAP_DAYS: setting(
    'Treatments and results stay on it for',
    'Counted from the last treatment recorded, or else from the scheduled time.',
    whole(1, 365),
    14,
    { unit: 'days' },
  ),
  EXPOSURE_MILES: setting(
    'Nearby treatments are within',
    'Listed on a complaint of exposure or dead bees.',
    between(0.1, 10),
    2,
    { unit: 'miles' },
  ),
  EXPOSURE_DAYS: setting(
    'And were made within',
    'Counted back from when the complaint came.',
    whole(1, 90),
    7,
    { unit: 'days' },
  ),
};
