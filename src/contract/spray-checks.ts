import { z } from 'zod';
import { CHECK_LINE_LABELS, OUTCOME_LABELS, VERDICT_LABELS } from '../domain/rules/spray-checks';
import { between, byId, id, instant, keyOf, requiredText } from './core/fields';
import { area } from './core/geojson';
import { defineRoute } from './core/route';
import { method, treatmentKind } from './treatment-area';

const line = z.object({
  key: keyOf(CHECK_LINE_LABELS),
  verdict: keyOf(VERDICT_LABELS),
  reason: z.string(),
  details: z.array(z.string()).describe('The records that it rests on'),
  isFinal: z.boolean().describe('It cannot be overridden'),
});
export type CheckLine = z.output<typeof line>;

const weather = z.object({
  windMph: z.number().nullable(),
  fahrenheit: z.number().nullable(),
  source: z.enum(['typed', 'forecast', 'both']),
});

const sprayCheck = z.object({
  id,
  planId: id,
  outcome: keyOf(OUTCOME_LABELS),
  subject: z
    .object({
      kind: treatmentKind,
      method,
      scheduledAt: instant,
      material: z.string().nullable(),
      rate: z.number().nullable(),
      rateUnit: z.string().nullable(),
      applicator: z.string(),
      acres: z.number(),
      emergency: z.string().nullable(),
      overCap: area.describe('The ground on which the yearly cap would be exceeded'),
    })
    .describe('The plan as it stood'),
  weather: weather.nullable(),
  lines: z.array(line).describe('Only those that apply to this kind of work'),
  createdAt: instant,
  createdBy: z.string(),
  overrideReason: z.string(),
  overriddenAt: instant.nullable(),
  overriddenBy: z.string().nullable(),
});
export type SprayCheck = z.output<typeof sprayCheck>;

const standing = z.object({
  check: sprayCheck.nullable().describe('The latest'),
  voidedBy: z.array(z.string()).describe('What has changed since. Empty for a closed plan'),
  earlier: z.array(sprayCheck).describe('Newest first'),
});
export type CheckStanding = z.output<typeof standing>;

const checkInput = z.object({
  windMph: between(0, 150).nullable().default(null).describe('If null, the forecast'),
  fahrenheit: between(-40, 130).nullable().default(null).describe('If null, the forecast'),
});
export type CheckInput = z.output<typeof checkInput>;

/** What a check and a plan's notices both depend on. */
export const PLAN_SURROUNDINGS = [
  'plan',
  'block',
  'route',
  'noSprayEntry',
  'healthEmergency',
  'district',
] as const;

export const sprayChecksApi = {
  standing: defineRoute({
    method: 'GET',
    path: '/treatment-plans/:id/checks',
    summary: "A plan's pre-spray checks as they stood, and whether the latest still holds",
    access: { module: 'plans', right: 'list' },
    params: byId,
    response: standing,
    reads: [...PLAN_SURROUNDINGS, 'overlay', 'materials', 'user'],
  }),
  run: defineRoute({
    method: 'POST',
    path: '/treatment-plans/:id/checks',
    summary: 'Run the pre-spray check, and keep its result',
    access: { module: 'plans', right: 'edit' },
    params: byId,
    body: checkInput,
    response: sprayCheck,
    creates: true,
    writes: ['plan'],
  }),
  override: defineRoute({
    method: 'POST',
    path: '/spray-checks/:id/override',
    summary: "Override the failed and unknown lines of a plan's latest check",
    access: { module: 'plans', right: 'status', admin: true },
    params: byId,
    body: z.object({ reason: requiredText(1000, 'Please give the reason') }),
    response: sprayCheck,
    writes: ['plan'],
  }),
};
