import { labelOptions } from '../../domain/forms/fields';
import { PARCEL_VIEW_LABELS } from '../../domain/rules/parcels';
import { keyOf } from '../core/fields';
import { setting, toggle } from './declare';

export const PARCELS = {
  VIEW_PARCELS: setting(
    'Parcels',
    'Whether the map and the menu offer parcels and their inspection plans.',
    keyOf(PARCEL_VIEW_LABELS),
    'withPools',
    { displayType: 'radiobutton', options: labelOptions(PARCEL_VIEW_LABELS) },
  ),
  PARCEL_ANONYMOUS: toggle(
    'Anonymous parcels',
    "The server withholds parcels' owners and their mailing addresses from everyone, in exports too.",
    false,
  ),
  APN_QUICK_SEARCH: toggle('APN quick search', "The map's Quick Search offers APN#.", true),
};
