import { z } from 'zod';
import { byId, dateText, done, id, named, whole } from './core/fields';
import { point } from './core/geojson';
import { defineRoute } from './core/route';
import { plansApi } from './plans';

const days = z.coerce.number().pipe(whole(1, 60)).optional();
const windows = z.object({
  daysBefore: days.describe('Default: 7'),
  daysAfter: days.describe(
    "Default: 8 for an adulticide, which takes in next week's round, and 14 for a larvicide",
  ),
});
export type EfficacyWindows = z.output<typeof windows>;

const catchOf = z
  .object({ females: z.number(), trapNights: z.number(), perTrapNight: z.number() })
  .nullable();
const compared = z.object({ before: catchOf, after: catchOf });
const trapSite = named.extend({ position: point, miles: z.number(), ...compared.shape });

const efficacy = z.object({
  daysBefore: z.int(),
  daysAfter: z.int(),
  firstDay: dateText.nullable().describe('Of the treatment'),
  lastDay: dateText.nullable(),
  treatedSites: z.array(trapSite).describe('The trap sites in or beside the treated blocks'),
  treated: compared.describe('Those of them that have counts both before and after'),
  control: trapSite.extend({ fault: z.string().nullable() }).nullable(),
  candidates: z.array(trapSite).describe('Trap sites that are valid controls, nearest first'),
  reductionPercent: z.number().nullable().describe('At the treated traps, without a control'),
  percentControl: z.number().nullable().describe("By Mulla's formula"),
  whyUnknown: z.string().nullable(),
  acres: z.number(),
  costCents: z.int().nullable().describe('Of the product that was drawn from stock'),
  centsPerAcre: z.number().nullable(),
});
export type Efficacy = z.output<typeof efficacy>;

export const efficacyApi = {
  get: defineRoute({
    method: 'GET',
    path: '/treatment-plans/:id/efficacy',
    params: byId,
    query: windows,
    summary: 'Trap counts before and after a plan against its control site, and its cost an acre',
    access: plansApi.get.access,
    response: efficacy,
    reads: ['plan', 'operation', 'trapCollection', 'site', 'district'],
  }),
  setControlSite: defineRoute({
    method: 'PUT',
    path: '/treatment-plans/:id/control-site',
    params: byId,
    summary: "Choose a plan's control site, which must be a trap site that was left untreated",
    access: plansApi.update.access,
    body: windows.extend({ siteId: id.nullable() }),
    response: done,
    writes: ['plan'],
  }),
};
