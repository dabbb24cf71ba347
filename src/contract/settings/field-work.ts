import { whole } from '../core/fields';
import { setting, toggle } from './declare';

export const FIELD_WORK = {
  LANDING_RATE: toggle(
    'Landing rates',
    'Sites offer a landing rate, and the map shows them.',
    true,
  ),
  LANDING_RATE_VALIDATION: toggle(
    'Landing rate validation',
    'A landing rate in which mosquitoes landed must name their species.',
    false,
  ),
  RAIN_COLLECTION: toggle(
    'Rain collection',
    'Sites with a gauge offer a reading, and the map shows them.',
    true,
  ),
  SHOW_LAST_MATERIAL: toggle(
    'Last material',
    "A site's panel names the material that it was last treated with.",
    true,
  ),
  SHOW_BILLABLE_MINUTES: toggle(
    'Last billable minutes',
    "A billable site's panel gives the minutes of its last billable work.",
    true,
  ),
  RESIDUAL_WARNING_DAYS: setting(
    'Ending residuals',
    "How long before a larvicide's residual ends its site is on a supervisor's Today page.",
    whole(0, 365),
    3,
    { unit: 'days' },
  ),
};
