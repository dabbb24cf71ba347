import { approvalsApi } from '../../../contract/approvals';
import { planRequestsApi } from '../../../contract/plan-requests';
import { isAllowed } from '../../../domain/rights';
import { whyNotMyDecision } from '../../../domain/rules/people';
import { handle } from '../../http/endpoint';
import { readSettings } from '../settings/queries';
import { waitingBlocks, waitingRequests } from './queries';

const MOST_SHOWN = 1000;

export const approvalEndpoints = [
  handle(approvalsApi.queue, async ({ db, actor }) => {
    const settings = await readSettings(db);
    const items = [
      ...(isAllowed(actor, planRequestsApi.decide.access) ? await waitingRequests(db) : []),
      ...(settings.SITE_WORKFLOW ? await waitingBlocks(db) : []),
    ].filter((item) => !whyNotMyDecision(actor, item, settings));
    return { items: items.slice(0, MOST_SHOWN), total: items.length };
  }),
];
