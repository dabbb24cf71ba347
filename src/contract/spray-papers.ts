import { z } from 'zod';
import { FINDING_LABELS, EVIDENCE_LABELS } from '../domain/missions/findings';
import {
  between,
  byId,
  commaList,
  dateText,
  id,
  idText,
  instant,
  keyOf,
  numberText,
  text,
} from './core/fields';
import { geometry, latitude, longitude } from './core/geojson';
import { defineRoute } from './core/route';
import { plansApi } from './plans';
import { method } from './treatment-area';

const printing = { module: 'plans', right: 'pdf' } as const;

const printed = z.object({
  ids: commaList(idText).refine(({ length }) => length <= 20, 'Please print at most 20 plans'),
  coverage: z.stringbool().optional().describe('Whether logged coverage is drawn. Default: true'),
});

export const printMapApi = {
  get: defineRoute({
    method: 'GET',
    path: '/treatment-plans/print-map',
    query: printed,
    summary: 'The map of some plans as it prints, with their exclusions and obstructions',
    access: plansApi.get.access,
    response: z.object({
      title: z.string(),
      svg: z.string(),
      notes: z.array(z.string()),
      hasCoverage: z.boolean(),
      tables: z.array(
        z.object({
          heading: z.string(),
          columns: z.array(z.object({ label: z.string(), isFigure: z.boolean().optional() })),
          rows: z.array(z.array(z.string())),
        }),
      ),
    }),
    reads: [...plansApi.get.reads, 'site', 'siteLine'],
  }),
  pdf: defineRoute({
    method: 'GET',
    path: '/treatment-plans/print-map/pdf',
    query: printed,
    summary: 'The same map as a PDF',
    access: printing,
    response: 'file',
  }),
};

export const evidencePacketApi = {
  pdf: defineRoute({
    method: 'GET',
    path: '/treatment-plans/:id/evidence-packet',
    params: byId,
    summary:
      "A plan's justification, approvals, checks, notices, files, coverage and product as a PDF",
    access: { ...printing, shows: 'noSpray' },
    response: 'file',
  }),
};

const question = z.object({
  latitude: numberText(latitude),
  longitude: numberText(longitude),
  from: dateText,
  to: dateText,
  withinFeet: numberText(between(0, 26_400)).default(1000).describe('How near is worth telling'),
  address: text(200).default('').describe('Only for the heading of the PDF'),
});
export type SprayQuestion = z.output<typeof question>;

const finding = z.object({
  finding: keyOf(FINDING_LABELS),
  evidence: keyOf(EVIDENCE_LABELS),
  feet: z.number(),
  at: instant,
  place: z.string(),
  planId: id.nullable(),
  treatmentId: id.nullable(),
  method,
  products: z.string().describe('With their EPA numbers'),
  applicator: z.string(),
  geometry,
});
export type SprayFinding = z.output<typeof finding>;

export const sprayHistoryApi = {
  get: defineRoute({
    method: 'GET',
    path: '/spray-history',
    query: question,
    summary: 'Was this place sprayed between two dates? Every treatment on it or near it',
    access: plansApi.get.access,
    response: z.object({ answer: z.string(), findings: z.array(finding) }),
    reads: ['plan', 'operation'],
  }),
  pdf: defineRoute({
    method: 'GET',
    path: '/spray-history/pdf',
    query: question,
    summary: 'The same answer as a PDF for the resident',
    access: printing,
    response: 'file',
  }),
};
