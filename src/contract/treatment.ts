import { z } from 'zod';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../domain/rules/plans';
import { id, keyOf } from './core/fields';
import { area, geometry, lines } from './core/geojson';

export const treatmentKind = keyOf(TREATMENT_KIND_LABELS, 'Please choose larvicide or adulticide');
export const method = keyOf(METHOD_LABELS, 'Please choose a method');

export const exclusionUsed = z.object({
  id,
  name: z.string(),
  overlayId: id,
  overlayName: z.string(),
  bufferFeet: z.number(),
});

/** What a plan or an export would spray. */
export const treatmentPreview = z.object({
  blockAcres: z.number().describe('The blocks together, counting shared ground once'),
  acresBeforeBuffer: z
    .number()
    .describe("Less the exclusions at their own and the district's buffers"),
  acres: z.number().describe("Less the export's buffer too: what the file holds"),
  blocks: area,
  geometry: area,
  sprayOn: lines,
  sprayOff: lines,
  exclusions: z.array(exclusionUsed.extend({ geometry })),
  warnings: z.array(z.string()),
  refusal: z.string().nullable().describe('Why no file can be made, if so'),
  basis: z.string().describe('Changes whenever anything that shapes the area does'),
});
export type TreatmentPreview = z.output<typeof treatmentPreview>;
