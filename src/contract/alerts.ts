import { z } from 'zod';
import { id } from './core/fields';
import { defineRoute } from './core/route';
import { STOCK_READS } from './stock-ledger';

const alert = z.object({
  kind: z.enum([
    'needsCount',
    'lowStock',
    'expiry',
    'maintenance',
    'calibration',
    'exposure',
    'positive',
    'signUp',
    'stalePlan',
    'uncheckedPlan',
    'backup',
  ]),
  id: id.describe('The record that it is about; for `needsCount`, the place'),
  title: z.string(),
  detail: z.string(),
  isUrgent: z.boolean().describe('It has already happened, rather than being near'),
});
export type Alert = z.output<typeof alert>;

export const alertsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/alerts',
    summary: 'What needs attention in the modules that the caller may see, most urgent first',
    access: 'self',
    response: z.array(alert),
    reads: [
      ...STOCK_READS,
      'reconciliation',
      'plan',
      'export',
      'noSprayEntry',
      'serviceRequest',
      'maintenance',
      'calibration',
      'equipment',
      'positiveResponse',
      'planRequest',
      'backup',
      'district',
      'accessGroup',
    ],
  }),
};
