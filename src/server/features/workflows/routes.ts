import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import { workflowList, workflowsApi as api } from '../../../contract/workflows';
import { localDate } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import {
  createWorkflow,
  deleteWorkflow,
  reassignWorkflow,
  setWorkflowClosed,
  updateWorkflow,
} from './operations';
import { readWorkflow, selectWorkflows, workflowStatus } from './queries';
import { createAfterRain, readRainyZones } from './rain';

const stopsAt = (siteId: number) =>
  sql<boolean>`workflows.id in (select workflow_id from workflow_sites where site_id = ${siteId})`;

export const workflowEndpoints = [
  ...listEndpoints(workflowList, {
    table: 'workflows',
    isSmall: true,
    select({ db, now }, { siteId, ...filters }, { TIME_ZONE }) {
      const today = localDate(now, TIME_ZONE);
      return selectWorkflows(db, today)
        .where(isOneOf(workflowStatus(today), filters.statuses))
        .where(isOneOf('userId', filters.userIds))
        .where(isOneOf('repeats', filters.repeats))
        .where(compares('workflows.startsOn', '>=', filters.startsFrom))
        .where(compares('workflows.startsOn', '<=', filters.startsTo))
        .where(siteId ? stopsAt(siteId) : sql<boolean>`true`);
    },
    sortBy: { name: 'sortKey', status: 'urgency', startsOn: 'workflows.startsOn' },
    toRow: (stored) => stored,
  }),
  handle(api.get, ({ db, params, now }) => readWorkflow(db, params.id, now)),
  handle(api.history, ({ db, params }) => readHistory(db, 'workflow', params.id)),
  handle(api.create, ({ write, body }) => write((w) => createWorkflow(w, body))),
  handle(api.update, ({ write, params, body }) => write((w) => updateWorkflow(w, params.id, body))),
  handle(api.reassign, ({ write, params, body }) =>
    write((w) => reassignWorkflow(w, params.id, body)),
  ),
  handle(api.setClosed, ({ write, params, body }) =>
    write((w) => setWorkflowClosed(w, params.id, body)),
  ),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => deleteWorkflow(w, params.id, query.version)).then(() => DONE),
  ),
  handle(api.rainyZones, ({ db, now }) => readRainyZones(db, now)),
  handle(api.createAfterRain, ({ write, body }) => write((w) => createAfterRain(w, body))),
];
