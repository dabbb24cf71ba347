import { z } from 'zod';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../domain/rules/plans';
import { id, keyOf } from './core/fields';
import { area, geometry, lines, point } from './core/geojson';

export const treatmentKind = keyOf(TREATMENT_KIND_LABELS, 'Please choose larvicide or adulticide');
export const method = keyOf(METHOD_LABELS, 'Please choose a method');

/** What stands for an overlay's name in an exclusion that comes from the registry. */
export const REGISTRY_NAME = 'No-spray registry';

export const exclusionUsed = z.object({
  id,
  name: z.string(),
  overlayId: id.nullable().describe('If null, `id` is that of an entry in the no-spray registry'),
  overlayName: z.string(),
  bufferFeet: z.number(),
});

const site = z.object({ id, version: id, name: z.string() });
export const blockToCut = site.extend({ polygons: z.array(z.array(z.array(point))) });
export const routeToMark = site.extend({ lines: z.array(z.array(point)) });

/** Everything that a treatment area is worked out from. */
export const treatmentSource = z.object({
  blocks: z.array(blockToCut),
  routes: z.array(routeToMark),
  exclusions: z.array(exclusionUsed.extend({ geometry })),
  swathFeet: z.number(),
  bufferFeet: z.number(),
  isAdulticide: z.boolean(),
  basis: z.string(),
});
export type TreatmentSource = z.output<typeof treatmentSource>;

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
