import { z } from 'zod';
import type { Method } from '../domain/rules/plans';
import { isTimeZone } from '../domain/time';
import { MOST_BUFFER_FEET } from '../domain/treatment/exclusions';
import { between, name, text, version } from './core/fields';
import { latitude, longitude } from './core/geojson';
import { MOST_PAGE_SIZE } from './core/list';
import { defineRoute } from './core/route';

export const timeZone = text(100).refine(isTimeZone, 'Please choose a time zone');
export const bufferFeet = between(0, MOST_BUFFER_FEET);
const whole = (least: number, most: number) =>
  between(least, most).int('Please enter a whole number');
const styleUrl = text(500).refine(
  (value) => value === '' || /^https?:\/\/[\w.-]+(:\d+)?(\/\S*)?$/.test(value),
  'Please enter an http or https address, or leave it empty',
);

export const settings = z.object({
  DISTRICT_NAME: name,
  TIME_ZONE: timeZone,
  SITE_WORKFLOW: z.boolean(),
  ROUTES: z.boolean(),
  MIN_BUFFER_FEET_HAND: bufferFeet,
  MIN_BUFFER_FEET_BACKPACK: bufferFeet,
  MIN_BUFFER_FEET_ATV: bufferFeet,
  MIN_BUFFER_FEET_TRUCK: bufferFeet,
  MIN_BUFFER_FEET_DRONE: bufferFeet,
  MIN_BUFFER_FEET_AIRCRAFT: bufferFeet,
  MAP_CENTER_LATITUDE: latitude,
  MAP_CENTER_LONGITUDE: longitude,
  MAP_DEFAULT_ZOOM: between(1, 20),
  MAP_STYLE_URL: styleUrl,
  MAP_DARK_STYLE_URL: styleUrl,
  MB_SITE_BLOCK_FILL_OPACITY: between(0, 1),
  MB_SITE_BLOCK_LINE_WIDTH: between(0, 10),
  MB_TREATMENTPLAN_BLOCK_FILL_OPACITY: between(0, 1),
  MB_TREATMENTPLAN_BLOCK_LINE_WIDTH: between(0, 10),
  REC_LIMIT: whole(1, MOST_PAGE_SIZE),
  EXCEL_MAX_LIMIT: whole(1, 200_000),
  PDF_MAX_LIMIT: whole(1, 5000),
  SESSION_IDLE_MINUTES: whole(5, 10_080),
  SESSION_MAX_HOURS: whole(1, 720),
});
export type Settings = z.output<typeof settings>;

export const DEFAULT_SETTINGS: Settings = {
  DISTRICT_NAME: 'Mosquito Control District',
  TIME_ZONE: 'America/New_York',
  SITE_WORKFLOW: true,
  ROUTES: true,
  MIN_BUFFER_FEET_HAND: 0,
  MIN_BUFFER_FEET_BACKPACK: 0,
  MIN_BUFFER_FEET_ATV: 0,
  MIN_BUFFER_FEET_TRUCK: 0,
  MIN_BUFFER_FEET_DRONE: 0,
  MIN_BUFFER_FEET_AIRCRAFT: 0,
  MAP_CENTER_LATITUDE: 38.5,
  MAP_CENTER_LONGITUDE: -96,
  MAP_DEFAULT_ZOOM: 4,
  MAP_STYLE_URL: 'https://tiles.openfreemap.org/styles/positron',
  MAP_DARK_STYLE_URL: 'https://tiles.openfreemap.org/styles/dark',
  MB_SITE_BLOCK_FILL_OPACITY: 0.5,
  MB_SITE_BLOCK_LINE_WIDTH: 1,
  MB_TREATMENTPLAN_BLOCK_FILL_OPACITY: 0.5,
  MB_TREATMENTPLAN_BLOCK_LINE_WIDTH: 1,
  REC_LIMIT: 400,
  EXCEL_MAX_LIMIT: 10_000,
  PDF_MAX_LIMIT: 100,
  SESSION_IDLE_MINUTES: 120,
  SESSION_MAX_HOURS: 16,
};

export function leastBufferFeet(values: Settings, method: Method): number {
  return values[`MIN_BUFFER_FEET_${method.toUpperCase() as Uppercase<Method>}`];
}

const versioned = settings.extend({ version });

export const settingsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/settings',
    summary: "The district's settings",
    access: { module: 'settings', right: 'list' },
    response: versioned,
    reads: ['district'],
  }),
  update: defineRoute({
    method: 'PATCH',
    path: '/settings',
    summary: 'Change some settings',
    access: { module: 'settings', right: 'edit' },
    body: settings.partial().extend({ version }).strict(),
    response: versioned,
    writes: ['district'],
  }),
};
