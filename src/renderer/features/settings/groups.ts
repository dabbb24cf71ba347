import type { Settings } from '../../../contract/settings';

export interface SettingField {
  label: string;
  help?: string;
  unit?: string;
}

interface Group {
  title: string;
  help: string;
  fields: Partial<Record<keyof Settings, SettingField>>;
}

const feet = (label: string) => ({ label, unit: 'ft' });
const RELOAD = 'Reload the page after changing it. Leave it empty for no street map.';

export const SETTING_GROUPS: Group[] = [
  {
    title: 'District',
    help: 'Dates and times everywhere are shown in this time zone.',
    fields: { DISTRICT_NAME: { label: 'Name' }, TIME_ZONE: { label: 'Time zone' } },
  },
  {
    title: 'Features',
    help: 'Switching one off hides it and deletes nothing.',
    fields: {
      SITE_WORKFLOW: {
        label: 'Site workflow',
        help: 'Blocks need approval before they are treated, and can have child blocks.',
      },
      ROUTES: { label: 'Routes', help: 'Truck routes can be drawn and added to plans.' },
    },
  },
  {
    title: 'Minimum buffers',
    help: 'The least distance that each method keeps from every exclusion, whatever the exclusion or the export asks for.',
    fields: {
      MIN_BUFFER_FEET_AIRCRAFT: feet('Aircraft'),
      MIN_BUFFER_FEET_DRONE: feet('Drone'),
      MIN_BUFFER_FEET_TRUCK: feet('Truck ULV'),
      MIN_BUFFER_FEET_ATV: feet('ATV'),
      MIN_BUFFER_FEET_BACKPACK: feet('Backpack'),
      MIN_BUFFER_FEET_HAND: feet('Hand'),
    },
  },
  {
    title: 'Map',
    help: 'Where the map opens, and what lies under the layers.',
    fields: {
      MAP_CENTER_LATITUDE: { label: 'Centre latitude', unit: '°' },
      MAP_CENTER_LONGITUDE: { label: 'Centre longitude', unit: '°' },
      MAP_STYLE_URL: { label: 'Street map style', help: RELOAD },
      MAP_DARK_STYLE_URL: { label: 'Dark street map style', help: RELOAD },
      MAP_DEFAULT_ZOOM: { label: 'Starting zoom', help: '10 shows a county, and 14 a town.' },
    },
  },
  {
    title: 'Layers',
    help: 'Opacity runs from 0 (clear) to 1 (solid).',
    fields: {
      MB_SITE_BLOCK_FILL_OPACITY: { label: 'Block fill opacity' },
      MB_SITE_BLOCK_LINE_WIDTH: { label: 'Block line width', unit: 'px' },
      MB_TREATMENTPLAN_BLOCK_FILL_OPACITY: { label: 'Plan fill opacity' },
      MB_TREATMENTPLAN_BLOCK_LINE_WIDTH: { label: 'Plan line width', unit: 'px' },
    },
  },
  {
    title: 'Lists',
    help: 'A list that is saved past its limit says how many rows were left out.',
    fields: {
      EXCEL_MAX_LIMIT: { label: 'CSV and Excel limit', unit: 'rows' },
      PDF_MAX_LIMIT: { label: 'PDF limit', unit: 'rows' },
      REC_LIMIT: { label: 'Page length', unit: 'rows' },
    },
  },
  {
    title: 'Sign-in',
    help: 'A sign-in ends at whichever comes first. Unsaved forms are kept.',
    fields: {
      SESSION_IDLE_MINUTES: { label: 'After being idle for', unit: 'minutes' },
      SESSION_MAX_HOURS: { label: 'In any case after', unit: 'hours' },
    },
  },
];
