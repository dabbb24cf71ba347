import { z } from 'zod';
import { point } from './geojson';
import { historyEntry } from './history';

/** An RFC 9457 problem document. */
export const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  errors: z.record(z.string(), z.string()).optional().describe('A message for each wrong field'),
  faults: z.array(point).optional().describe('Where a shape is invalid'),
  edits: z.array(historyEntry).optional().describe('What others saved since the version sent'),
  needs: z.enum(['layer', 'crs', 'confirmation']).optional().describe('What to send as well'),
  layers: z.array(z.string()).optional(),
});
export type Problem = z.output<typeof problem>;
