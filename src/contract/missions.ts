import { z } from 'zod';
import {
  ALTITUDE_LABELS,
  COLUMN_LABELS,
  OUNCES_LABELS,
  SOURCE_LABELS,
  SPEED_LABELS,
  TEMPERATURE_LABELS,
} from '../domain/missions/choices';
import { BASIS_NOTES, BREACH_LABELS } from '../domain/missions/wording';
import { PLAN_STATUS_LABELS } from '../domain/rules/plans';
import { isTimeZone } from '../domain/time';
import {
  between,
  byId,
  done,
  id,
  ids,
  instant,
  keyOf,
  name,
  named,
  requiredText,
  text,
} from './core/fields';
import { area, geometry, lines } from './core/geojson';
import { defineRoute } from './core/route';
import { defineUpload } from './core/uploads';
import { plansApi } from './plans';
import { treatmentsApi } from './treatments';

const source = keyOf(SOURCE_LABELS, 'Please say what kind of file it is');

const logChoices = z.object({
  mapping: z
    .partialRecord(keyOf(COLUMN_LABELS), text(255))
    .describe('A header for a field, or "" for none'),
  timeZone: text(100).refine(isTimeZone, 'Please select a time zone'),
  speedUnit: keyOf(SPEED_LABELS),
  windUnit: keyOf(SPEED_LABELS),
  altitudeUnit: keyOf(ALTITUDE_LABELS),
  temperatureUnit: keyOf(TEMPERATURE_LABELS),
  ounces: keyOf(OUNCES_LABELS),
  onValues: z.array(text(50)).max(50).describe('What means "spray on". ">0" is any flow'),
  isAllSprayed: z.boolean().describe('For a log with no spray column'),
});

const fileInput = z.object({
  uploadId: id,
  source,
  swathFeet: between(1, 5000).nullable().default(null).describe("If null, the log's or the plan's"),
  choices: logChoices.partial().default({}),
});
export type MissionFileInput = z.output<typeof fileInput>;

const spread = z.object({ least: z.number(), mean: z.number(), most: z.number() }).nullable();
const logSummary = z.object({
  points: z.int(),
  sprayOnPoints: z.int(),
  unknownPoints: z.int(),
  startedAt: instant.nullable(),
  endedAt: instant.nullable(),
  sprayedMiles: z.number().describe('Repeated passes count each time'),
  sprayedMinutes: z.number(),
  fluidOunces: z.number().nullable(),
  windMph: spread,
  windFromDegrees: z.number().nullable(),
  fahrenheit: spread,
  hasOffset: z.boolean(),
});
const breach = z.object({ kind: keyOf(BREACH_LABELS), name: z.string(), acres: z.number() });

const missionFile = named.extend({
  planId: id,
  source,
  swathFeet: z.number().nullable(),
  sha256: z.string().describe('Of the file as it was uploaded'),
  treatmentId: id.nullable(),
  acres: z.number().describe('Sprayed, or for a drift file drifted over'),
  log: logSummary.nullable().describe('Null for a drift file'),
  notes: z.array(z.string()).describe('What was sorted, left out or assumed'),
  breaches: z.array(breach).describe('As they were found when the file was added'),
  createdAt: instant,
  createdBy: z.string(),
});
export type MissionFile = z.output<typeof missionFile>;

const preview = z.object({
  headers: z.array(z.string()),
  otherHeaders: z.array(z.string()).describe('Columns that are kept without being mapped'),
  choices: logChoices.nullable(),
  sprayValues: z.array(
    z.object({ value: z.string(), fixes: z.int(), spray: z.boolean().nullable() }),
  ),
  swathFeet: z.number().nullable(),
  log: logSummary.nullable(),
  sprayOn: lines,
  sprayOff: lines,
  drift: area,
  notes: z.array(z.string()),
  refusal: z.string().nullable().describe('Why it cannot be added yet, if so'),
});
export type MissionPreview = z.output<typeof preview>;

const each = <Key extends string, Schema extends z.ZodType>(keys: Key[], schema: Schema) =>
  z.object(Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>);

const analysis = z.object({
  basis: keyOf(BASIS_NOTES),
  figures: each(
    [
      'sprayedAcres',
      'blockAcres',
      'coveredAcres',
      'coveragePercent',
      'missedAcres',
      'twiceAcres',
      'outsideAcres',
      'exclusionAcres',
      'bufferAcres',
      'offWindAcres',
      'driftAcres',
    ],
    z.number(),
  ),
  shapes: each(
    ['sprayed', 'covered', 'missed', 'twice', 'outside', 'exclusion', 'buffer', 'offWind', 'drift'],
    area,
  ),
  breaches: z.array(breach),
  windNote: z.string().nullable().describe('Why the wind was not checked, if so'),
  blocks: z.array(named.extend({ acres: z.number(), treatedPercent: z.number() })),
  outlines: area,
  exclusions: z.array(z.object({ name: z.string(), bufferFeet: z.number(), geometry })),
});
export type Analysis = z.output<typeof analysis>;

const amount = z.number().nullable();
const relatedPlan = named.extend({ status: keyOf(PLAN_STATUS_LABELS) });
const asApplied = z.object({
  files: z.array(missionFile),
  analysis: analysis.nullable().describe('Null until the plan has a file'),
  treatments: z.array(
    z.object({
      id,
      startedAt: instant,
      endedAt: instant.nullable(),
      summary: z.string(),
      applicator: z.string(),
      acres: amount,
      costCents: z.int().nullable(),
    }),
  ),
  amounts: z.object({
    unit: z.string().describe("The unit of the plan's product, which all of these are in"),
    perFluidOunce: amount,
    planned: amount,
    logged: amount,
    recorded: amount,
    drawn: amount.describe("From stock. A contractor's own product is recorded but not drawn"),
  }),
  followUps: z.array(relatedPlan),
  follows: relatedPlan.nullable(),
});
export type AsApplied = z.output<typeof asApplied>;

const sortieInput = treatmentsApi.input
  .omit({ siteId: true, serviceRequestId: true, planId: true })
  .extend({
    fileIds: ids.min(1, 'Please select the logs of this sortie'),
    actionTypeId: id
      .nullable()
      .default(null)
      .describe('For a new activity, if the caller has none at that time'),
    isSeparate: z
      .boolean()
      .default(false)
      .describe('Record it although the plan has a treatment at that time'),
  });
export type SortieInput = z.output<typeof sortieInput>;

const preset = named.extend({ choices: logChoices });
export const removal = z.object({ reason: requiredText(1000, 'Please say why it is removed') });

const [reading, editing] = [plansApi.get.access, plansApi.update.access];
const ofPlan = (path: string) => ({ path: `/treatment-plans/:id/${path}`, params: byId });
const ofFile = (path = '') => ({ path: `/mission-files/:id${path}`, params: byId });

export const missionsApi = {
  upload: defineUpload('/mission-files', editing, 'a log or a drift file'),
  preview: defineRoute({
    method: 'POST',
    ...ofPlan('mission-files/preview'),
    summary: 'How an uploaded log or drift file reads with these choices, saving nothing',
    access: editing,
    body: fileInput,
    response: preview,
  }),
  add: defineRoute({
    method: 'POST',
    ...ofPlan('mission-files'),
    summary: 'Add a log or a drift file to a plan. A breach is mailed to the supervisors',
    access: editing,
    body: fileInput,
    response: missionFile,
    creates: true,
    writes: ['plan'],
  }),
  asApplied: defineRoute({
    method: 'GET',
    ...ofPlan('as-applied'),
    summary: "A plan's files, their coverage and breaches, its treatments and its amounts",
    access: reading,
    response: asApplied,
    reads: [...plansApi.get.reads, 'operation'],
  }),
  original: defineRoute({
    method: 'GET',
    ...ofFile('/original'),
    summary: 'A mission file as it was uploaded',
    access: reading,
    response: 'file',
  }),
  track: defineRoute({
    method: 'GET',
    ...ofFile('/track'),
    summary: "A log's fixes, packed for the map",
    access: reading,
    response: 'file',
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...ofFile(),
    summary: "Take a file off its plan. The plan's history keeps its name, checksum and breaches",
    access: editing,
    query: removal,
    response: done,
    writes: ['plan'],
  }),
  link: defineRoute({
    method: 'PUT',
    ...ofFile('/treatment'),
    summary: "Say which of the plan's treatment records a log belongs to",
    access: editing,
    body: z.object({ treatmentId: id.nullable() }),
    response: missionFile,
    writes: ['plan'],
  }),
  recordSortie: defineRoute({
    method: 'POST',
    ...ofPlan('sorties'),
    summary: 'Record the logs of one sortie or truck-night as one treatment, which draws its stock',
    access: treatmentsApi.create.access,
    body: sortieInput,
    response: treatmentsApi.get.response,
    creates: true,
    writes: [...treatmentsApi.create.writes, 'plan', 'activity'],
  }),
  followUp: defineRoute({
    method: 'POST',
    ...ofPlan('follow-ups'),
    summary: 'Make a draft plan of the ground that the logs missed',
    access: plansApi.create.access,
    response: plansApi.get.response,
    creates: true,
    writes: ['plan', 'block', 'planRequest'],
  }),
  presets: defineRoute({
    method: 'GET',
    path: '/mission-presets',
    summary: 'Saved ways of reading a log',
    access: reading,
    response: z.array(preset),
    reads: ['missionPreset'],
  }),
  savePreset: defineRoute({
    method: 'PUT',
    path: '/mission-presets',
    summary: 'Save a way of reading a log, in place of any of that name',
    access: editing,
    body: z.object({ name, choices: logChoices }),
    response: preset,
    writes: ['missionPreset'],
  }),
  removePreset: defineRoute({
    method: 'DELETE',
    path: '/mission-presets/:id',
    params: byId,
    summary: 'Delete a saved way of reading a log',
    access: editing,
    response: done,
    writes: ['missionPreset'],
  }),
};
