import { planRequestList, planRequestsApi } from '../../../contract/plan-requests';
import { OPEN_REQUEST_STATUSES } from '../../../domain/rules/plan-requests';
import { readArea } from '../../db/columns';
import { isOnDates, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { isInZones } from '../sites/queries';
import { createRequest, updateAlertMessage } from './operations';
import { readRequest, selectRequests, toRequest } from './queries';

export const planRequestEndpoints = [
  ...listEndpoints(planRequestList, {
    table: 'planRequests',
    searchIn: 'sites',
    select: ({ db }, filters, settings) =>
      selectRequests(db)
        .where(isOneOf('planRequests.status', filters.statuses))
        .where(isInZones(filters.zoneIds))
        .where(
          isOnDates(
            'planRequests.createdAt',
            [filters.requestedFrom, filters.requestedTo],
            settings.TIME_ZONE,
          ),
        ),
    sortBy: {
      blockName: 'sites.sortKey',
      acres: 'sites.areaSquareMetres',
      planName: 'plans.sortKey',
      status: 'planRequests.status',
      alertMessage: 'planRequests.alertMessage',
    },
    toRow: toRequest,
  }),
  layerEndpoint(
    planRequestsApi.layer,
    async ({ db }, scope) => {
      const rows = await selectRequests(db)
        .select(['sites.geometry', 'sites.zoneId', 'sites.subZoneId'])
        .where(scope('planRequests.id', isOneOf('planRequests.status', OPEN_REQUEST_STATUSES)))
        .orderBy('sites.areaSquareMetres', 'desc')
        .execute();
      return rows.map(({ id, geometry, blockName, status, blockId, zoneId, subZoneId }) => ({
        id,
        geometry: readArea(geometry),
        properties: { name: blockName, status, blockId, zoneId, subZoneId },
      }));
    },
    { entity: 'planRequest', list: planRequestList },
  ),
  handle(planRequestsApi.get, ({ db, params }) => readRequest(db, params.id)),
  handle(planRequestsApi.history, ({ db, params }) => readHistory(db, 'planRequest', params.id)),
  handle(planRequestsApi.create, ({ write, body }) => write((w) => createRequest(w, body))),
  handle(planRequestsApi.update, ({ write, params, body }) =>
    write((w) => updateAlertMessage(w, params.id, body)),
  ),
];
