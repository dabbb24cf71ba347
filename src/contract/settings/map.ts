import { between } from '../core/fields';
import { latitude, longitude } from '../core/geojson';
import { lineWidth, opacity, setting, toggle } from './declare';

export const MAP = {
  MAP_CENTER_LATITUDE: setting('Centre latitude', 'Where the map opens.', latitude, 38.5, {
    unit: '°',
  }),
  MAP_CENTER_LONGITUDE: setting('Centre longitude', 'West is negative.', longitude, -96, {
    unit: '°',
  }),
  MAP_DEFAULT_ZOOM: setting(
    'Starting zoom',
    '10 shows a county, and 14 a town.',
    between(1, 20),
    4,
  ),
  ZONE_LABELS: toggle('Zone labels', 'The names of zones can be shown on the map.', true),
  MAP_PREVIEW: toggle(
    'Map preview',
    '“Show on map” first opens a small map over the list or record.',
    false,
  ),
  REFOCUS_AFTER_ACTION: toggle(
    'Refocus after an action',
    'On coming back to the map, it goes to the selected feature instead of keeping its place.',
    false,
  ),
  MB_SITE_BLOCK_FILL_OPACITY: opacity('Block fill opacity', 'The blue inside blocks.', 0.5),
  MB_SITE_BLOCK_LINE_WIDTH: lineWidth('Block line width', 'Child blocks get half of it.'),
  MB_TREATMENTPLAN_BLOCK_FILL_OPACITY: opacity(
    'Plan fill opacity',
    'The peach inside open plans.',
    0.5,
  ),
  MB_TREATMENTPLAN_BLOCK_LINE_WIDTH: lineWidth('Plan line width', 'The outline of open plans.'),
  MB_ZONE_LINE_OPACITY: opacity('Zone line opacity', 'The boundaries of zones.', 1),
  MB_ZONE_LINE_WIDTH: lineWidth('Zone line width', 'The boundaries of zones.'),
  MB_SUB_ZONE_LINE_OPACITY: opacity('Sub zone line opacity', 'The boundaries of sub zones.', 0.4),
  MB_SUB_ZONE_LINE_WIDTH: lineWidth('Sub zone line width', 'The boundaries of sub zones.'),
};
