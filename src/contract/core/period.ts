import { dateText, idText } from './fields';

/** A span of days, fixed or counted back from today so that a saved search keeps up. */
export const PERIOD_FILTERS = {
  from: dateText.optional(),
  to: dateText.optional(),
  pastDays: idText.max(36_500).optional().describe('Stands for `from`'),
};

export interface Period {
  from?: string | undefined;
  to?: string | undefined;
  pastDays?: number | undefined;
}
