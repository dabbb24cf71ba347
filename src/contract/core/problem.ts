import { z } from 'zod';
import { point } from './geojson';
import { historyEntry } from './history';

export const enrolment = z.object({
  secret: z.string().describe('A TOTP key, in base 32'),
  uri: z.string(),
  qrCode: z.string().describe('The URI as SVG'),
});
export type Enrolment = z.output<typeof enrolment>;

/** An RFC 9457 problem document. */
export const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  errors: z.record(z.string(), z.string()).optional().describe('A message for each wrong field'),
  faults: z.array(point).optional().describe('Where a shape is invalid'),
  edits: z.array(historyEntry).optional().describe('What others saved since the version sent'),
  needs: z
    .enum(['layer', 'crs', 'confirmation', 'code'])
    .optional()
    .describe('What to send as well'),
  layers: z.array(z.string()).optional(),
  enrolment: enrolment.optional().describe('For a user who must first set up a second factor'),
});
export type Problem = z.output<typeof problem>;
