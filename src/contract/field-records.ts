import { z } from 'zod';
import { COVER_LABELS, PUMP_ACTION_LABELS } from '../domain/rules/inspections';
import {
  between,
  id,
  keyOf,
  maybe,
  maybeName,
  off,
  pick,
  requiredText,
  text,
  whole,
} from './core/fields';
import { defineRoute } from './core/route';
import { defineOperation, WEATHER } from './operations';

/** The operations that are a few readings each. */

const VISIT = {
  siteVisitTypeId: pick('Please select what was found'),
  issueTypeId: maybe(id),
  hasFish: off,
  requestsFish: off.describe('Also raises a request for mosquitofish'),
};
export const siteVisitsApi = defineOperation({
  kind: 'siteVisit',
  path: '/site-visits',
  fields: VISIT,
  details: { ...VISIT, siteVisitType: z.string(), issueType: maybeName },
});

export const visitTypesApi = {
  offered: defineRoute({
    method: 'GET',
    path: '/site-visits/types',
    summary: 'The active site visit types, with what each means',
    access: siteVisitsApi.get.access,
    response: z.array(
      z.object({
        id,
        name: z.string(),
        reinspectionDays: z.int().nullable(),
        isQuickEntry: z.boolean(),
        meansFishPresent: z.boolean(),
      }),
    ),
    reads: ['siteVisitTypes'],
  }),
};

const LANDING = {
  minutes: between(0.25, 120),
  landings: whole(0, 100_000),
  speciesId: maybe(id),
  ...WEATHER,
};
export const landingRatesApi = defineOperation({
  kind: 'landingRate',
  path: '/landing-rates',
  fields: LANDING,
  details: { ...LANDING, perMinute: z.number(), species: maybeName },
});

const RAIN = { inches: between(0, 50), overflowed: off };
export const rainCollectionsApi = defineOperation({
  kind: 'rainCollection',
  path: '/rain-collections',
  fields: RAIN,
  details: RAIN,
});

const PICKUP = {
  sampleTypeId: pick('Please select a sample type'),
  sampleCode: requiredText(50, 'Please enter what the sample is labelled'),
  samples: whole(1, 10_000).default(1),
  receivedFrom: text(100).default(''),
  testingLabId: maybe(id),
  keptCold: off,
};
export const samplePickupsApi = defineOperation({
  kind: 'samplePickup',
  path: '/sample-pickups',
  fields: PICKUP,
  details: { ...PICKUP, sampleType: z.string(), testingLab: maybeName },
});

const IMPOUNDMENT = {
  pumpAction: keyOf(PUMP_ACTION_LABELS, 'Please select what was done'),
  waterLevelFeet: maybe(between(-100, 15_000)),
  pumpHours: maybe(between(0, 1_000_000)),
  salinityPpt: maybe(between(0, 400)),
  oxygenMgPerLitre: maybe(between(0, 50)),
  waterFahrenheit: maybe(between(25, 130)),
};
export const impoundmentsApi = defineOperation({
  kind: 'impoundment',
  path: '/impoundment-checks',
  fields: IMPOUNDMENT,
  details: IMPOUNDMENT,
});

const TRAP_SITE = {
  isSuitable: z.boolean().default(true),
  trapConditionId: maybe(id),
  cover: maybe(keyOf(COVER_LABELS)),
  hasStandingWater: off,
  hasCompetingLight: off,
  ...WEATHER,
};
export const trapSiteConditionsApi = defineOperation({
  kind: 'trapSiteCondition',
  path: '/trap-site-conditions',
  fields: TRAP_SITE,
  details: { ...TRAP_SITE, trapCondition: maybeName },
});
