import { activitiesApi } from '../../../contract/activities';
import { approvalsApi } from '../../../contract/approvals';
import { blocksApi } from '../../../contract/blocks';
import { planRequestsApi } from '../../../contract/plan-requests';
import { reconciliationsApi } from '../../../contract/reconciliations';
import { type Permission, whyNotOpen } from '../../../domain/rights';
import { whyNotMyDecision } from '../../../domain/rules/people';
import { handle } from '../../http/endpoint';
import { readSettings } from '../settings/queries';
import { waitingActivities, waitingBlocks, waitingCounts, waitingRequests } from './queries';

const MOST_SHOWN = 1000;

export const approvalEndpoints = [
  handle(approvalsApi.queue, async ({ db, actor }) => {
    const settings = await readSettings(db);
    const can = ({ access }: { access: Permission }) => !whyNotOpen(actor, access, settings);
    const ofSites = [
      ...(can(planRequestsApi.decide) && can(blocksApi.decide) ? await waitingRequests(db) : []),
      ...(settings.SITE_WORKFLOW && can(blocksApi.decide) ? await waitingBlocks(db) : []),
    ].filter((item) => !whyNotMyDecision(actor, item, settings));
    const takesCounts = actor.approvesReconciliations && can(reconciliationsApi.decide);
    const items = [
      ...ofSites,
      ...(takesCounts ? await waitingCounts(db) : []),
      ...(can(activitiesApi.decide) ? await waitingActivities(db, actor) : []),
    ];
    return { items: items.slice(0, MOST_SHOWN), total: items.length };
  }),
];
