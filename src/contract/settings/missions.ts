import { USUAL_GAP_SECONDS } from '../../domain/missions/choices';
import { between, whole } from '../core/fields';
import { setting } from './declare';

export const MISSIONS = {
  MISSION_GAP_SECONDS: setting(
    'Longest gap in a log',
    'Fixes further apart than this are not counted as sprayed between. It holds for logs added from now on.',
    whole(1, 3600),
    USUAL_GAP_SECONDS,
    { unit: 's' },
  ),
  CONTROL_SITE_MILES: setting(
    'Distance of a control site',
    'A control site must lie this far from the plan, and from any like treatment in those days.',
    between(0.1, 25),
    1,
    { unit: 'mi' },
  ),
};
