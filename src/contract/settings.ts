import { z } from 'zod';
import type { Module } from '../domain/rights';
import type { Method } from '../domain/rules/plans';
import { done, version } from './core/fields';
import { defineRoute } from './core/route';
import type { Setting } from './settings/declare';
import { BUFFERS, DISTRICT, FEATURES, LABELS } from './settings/district';
import { FIELD_WORK } from './settings/field-work';
import { ADDRESS_SEARCH, BASEMAPS, CONSOLE } from './settings/global';
import { MAP } from './settings/map';
import { MISSIONS } from './settings/missions';
import { BILLING, RAIN_ALERTS } from './settings/office';
import { REQUESTS } from './settings/requests';
import { PARCELS } from './settings/parcels';
import { BACKUPS, LISTS, MAIL, SIGN_IN } from './settings/server';
import { FORECAST, SPRAY_SAFETY } from './settings/spray-safety';
import { STOCK_ALERTS } from './settings/stock';
import { SURVEILLANCE } from './settings/surveillance';
import { TRACKING } from './settings/tracking';

/** By config type, which is the tab that each is on. */
const SYSTEM_TABS = {
  District: DISTRICT,
  Labels: LABELS,
  Features: FEATURES,
  'Field work': FIELD_WORK,
  Buffers: BUFFERS,
  'Spray safety': SPRAY_SAFETY,
  Missions: MISSIONS,
  Map: MAP,
  Parcels: PARCELS,
  Location: TRACKING,
  Alerts: { ...STOCK_ALERTS, ...RAIN_ALERTS },
  Billing: BILLING,
  Requests: REQUESTS,
  Surveillance: SURVEILLANCE,
  Mail: MAIL,
  Lists: LISTS,
  'Sign-in': SIGN_IN,
  Backups: BACKUPS,
};
const GLOBAL_TABS = {
  Basemaps: BASEMAPS,
  'Address search': ADDRESS_SEARCH,
  Forecast: FORECAST,
  Console: CONSOLE,
};

type Tabs = Record<string, Record<string, Setting>>;
type AllOf<Union> = (Union extends unknown ? (given: Union) => void : never) extends (
  given: infer All,
) => void
  ? All
  : never;
type ValuesIn<T extends Tabs, All = AllOf<T[keyof T]>> = {
  [Name in keyof All]: All[Name] extends Setting<infer Schema> ? z.output<Schema> : never;
};

export type AllSettings = ValuesIn<typeof SYSTEM_TABS & typeof GLOBAL_TABS>;
/** What every signed-in user is given. */
export type Settings = Omit<
  AllSettings,
  | keyof typeof MAIL
  | keyof typeof FORECAST
  | Exclude<keyof typeof ADDRESS_SEARCH, 'MAP_GEOGRAPHIC_BOUNDS'>
>;

const settingsIn = (tabs: Tabs) => Object.values(tabs).flatMap((tab) => Object.entries(tab));
const schemaOf = (chosen: [string, Setting][]) =>
  z.object(
    Object.fromEntries(chosen.map(([name, { schema, help }]) => [name, schema.describe(help)])),
  );

export const SETTINGS = settingsIn({ ...SYSTEM_TABS, ...GLOBAL_TABS });
export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTINGS.map(([name, { initial }]) => [name, initial]),
) as AllSettings;
export const sharedSettings = schemaOf(
  SETTINGS.filter(([, { isPrivate }]) => !isPrivate),
) as unknown as z.ZodType<Settings>;

/** Stands for a password that is set. Sending it back leaves the password as it is. */
export const KEPT_SECRET = '••••••••';

export function leastBufferFeet(values: Settings, method: Method): number {
  return values[`MIN_BUFFER_FEET_${method.toUpperCase() as Uppercase<Method>}`];
}

type Versioned = Partial<AllSettings> & { version: number };

function defineSettings(path: string, title: string, module: Module, tabs: Tabs) {
  const schema = schemaOf(settingsIn(tabs));
  const response = schema.extend({ version }) as unknown as z.ZodType<Versioned>;
  return {
    title,
    tabs,
    get: defineRoute({
      method: 'GET',
      path,
      summary: title,
      access: { module, right: 'list' },
      response,
      reads: ['district'],
    }),
    update: defineRoute({
      method: 'PATCH',
      path,
      summary: `Change some ${title.toLowerCase()}`,
      access: { module, right: 'edit' },
      body: schema.partial().extend({ version }).strict() as unknown as z.ZodType<
        Versioned,
        Versioned
      >,
      response,
      writes: ['district'],
    }),
  };
}

export const settingsApi = defineSettings('/settings', 'System settings', 'settings', SYSTEM_TABS);
export const globalSettingsApi = defineSettings(
  '/global-settings',
  'Global settings',
  'globalSettings',
  GLOBAL_TABS,
);
export type SettingsApi = typeof settingsApi;

export const logoApi = {
  get: defineRoute({
    method: 'GET',
    path: '/logo',
    summary: "The district's logo",
    access: 'public',
    response: 'file',
  }),
  set: defineRoute({
    method: 'PUT',
    path: '/logo',
    summary: 'Set the logo: a PNG or JPEG of up to 1 MB, as application/octet-stream',
    access: settingsApi.update.access,
    body: 'bytes',
    mostBytes: 2 ** 20,
    response: done,
    writes: ['district'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/logo',
    summary: 'Remove the logo',
    access: settingsApi.update.access,
    response: done,
    writes: ['district'],
  }),
};
