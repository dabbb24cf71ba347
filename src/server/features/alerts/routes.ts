import { alertsApi } from '../../../contract/alerts';
import { type Module, whyNotOpen } from '../../../domain/rights';
import { handle } from '../../http/endpoint';
import { failedBackup } from '../backups/queries';
import { stalePlanAlerts } from '../exports/stale';
import { urgentRequests } from '../service-requests/desk';
import { unansweredPositives } from '../positives/queries';
import { waitingSignUps } from '../no-spray/warnings';
import { readSettings } from '../settings/queries';
import { uncheckedPlans } from '../spray-checks/queries';
import { expiringLots, flaggedPlaces, lowStock } from '../stock/alerts';
import { dueMaintenance, endingCalibrations } from '../upkeep/alerts';
import type { AlertSource } from './source';

/** Each is for those who may see its module. */
const SOURCES: [Module, AlertSource][] = [
  ['serviceRequests', urgentRequests],
  ['positives', unansweredPositives],
  ['plans', stalePlanAlerts],
  ['plans', uncheckedPlans],
  ['noSpray', waitingSignUps],
  ['settings', failedBackup],
  ['reconciliations', flaggedPlaces],
  ['stock', lowStock],
  ['stock', expiringLots],
  ['upkeep', dueMaintenance],
  ['upkeep', endingCalibrations],
];

export const alertEndpoints = [
  handle(alertsApi.get, async ({ db, actor, now }) => {
    const settings = await readSettings(db);
    const open = SOURCES.filter(
      ([module]) => !whyNotOpen(actor, { module, right: 'list' }, settings),
    );
    const alerts = await Promise.all(open.map(([, source]) => source(db, now, settings)));
    return alerts.flat().sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent));
  }),
];
