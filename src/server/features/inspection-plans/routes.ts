import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import {
  inspectionParcelList,
  inspectionParcelsApi,
  inspectionPlanList,
  inspectionPlansApi as api,
  propertyAccessApi,
  propertyAccessList,
} from '../../../contract/inspection-plans';
import type { Box } from '../../../domain/geometry/types';
import { OPEN_INSPECTION_STATUSES } from '../../../domain/rules/inspection-plans';
import { parcelName } from '../../../domain/rules/parcels';
import { readArea } from '../../db/columns';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import {
  matchesOperationFilters,
  OPERATION_SORTS,
  selectOperations,
  toOperation,
} from '../operations/queries';
import { kindEndpoints } from '../operations/routes';
import { disclosed, ownerColumn } from '../parcels/queries';
import { gridFile } from './grid';
import {
  createInspectionPlan,
  deleteInspectionPlan,
  holdInspectionPlan,
  setInspectionStatus,
  updateInspectionPlan,
} from './operations';
import { propertyAccess } from './property-access';
import {
  parcelsWithin,
  PROGRESS,
  readInspectionParcel,
  readInspectionPlan,
  selectInspectionParcels,
  selectPlans,
} from './queries';

const IS_OPEN = isOneOf('status', OPEN_INSPECTION_STATUSES);

const OF_OPEN_PLAN = sql<boolean>`plan_id in (select id from inspection_plans where ${IS_OPEN})`;

const isOpenIn = ([west, south, east, north]: Box) =>
  sql<boolean>`${OF_OPEN_PLAN}
    and west <= ${east} and east >= ${west} and south <= ${north} and north >= ${south}`;

const planEndpoints = [
  ...listEndpoints(inspectionPlanList, {
    table: 'inspectionPlans',
    isSmall: true,
    select: ({ db }, { statuses, memberIds }) =>
      selectPlans(db)
        .where(isOneOf('status', statuses))
        .where(
          sql<boolean>`id in
            (select plan_id from inspection_team_members where ${isOneOf('userId', memberIds)})`,
        ),
    sortBy: { name: 'sortKey' },
    toRow: (stored) => stored,
  }),
  handle(api.get, ({ db, params }) => readInspectionPlan(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'inspectionPlan', params.id)),
  handle(api.preview, async ({ db, body }) => {
    const within = await parcelsWithin(db, body.geometry, body.poolsOnly);
    const shapes = within.map(({ geometry }) => ({ geometry: readArea(geometry) }));
    return { total: within.length, shapes };
  }),
  handle(api.create, ({ write, body }) => write((w) => createInspectionPlan(w, body))),
  handle(api.update, ({ write, params, body }) =>
    write((w) => updateInspectionPlan(w, params.id, body)),
  ),
  handle(api.setStatus, ({ write, params, body: { version, status } }) =>
    write(async (w) =>
      setInspectionStatus(w, await holdInspectionPlan(w, params.id, version), status),
    ),
  ),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => deleteInspectionPlan(w, params.id, query.version)).then(() => DONE),
  ),
  handle(api.grid, (call) => gridFile(call, call.params.id)),
  layerEndpoint(
    api.layer,
    async ({ db }, scope) => {
      const plans = db.selectFrom('inspectionPlans').select(['id', 'name', 'geometry']);
      return (await plans.where(scope('id', IS_OPEN)).execute()).map(({ id, name, geometry }) => ({
        id,
        geometry: readArea(geometry),
        properties: { name },
      }));
    },
    { entity: 'inspectionPlan', list: inspectionPlanList },
  ),
];

const parcelEndpoints = [
  ...listEndpoints(inspectionParcelList, {
    table: 'inspectionParcels',
    isSmall: true,
    select: ({ db }, { planId, progresses, box }, settings) =>
      selectInspectionParcels(db)
        .select(ownerColumn('owner', settings).as('byOwner'))
        .where(compares('planId', '=', planId))
        .where(isOneOf(PROGRESS, progresses))
        .where(box ? isOpenIn(box) : sql<boolean>`true`),
    sortBy: { apn: 'apnKey', address: 'streetKey', owner: 'byOwner' },
    toRow: disclosed,
  }),
  handle(inspectionParcelsApi.get, ({ db, params }) => readInspectionParcel(db, params.id)),
  layerEndpoint(
    inspectionParcelsApi.layer,
    async ({ db }, scope) => {
      const parcels = selectInspectionParcels(db).where(
        scope('inspectionParcels.id', OF_OPEN_PLAN),
      );
      return (await parcels.execute()).map((one) => ({
        id: one.id,
        geometry: readArea(one.geometry),
        properties: { name: parcelName(one), progress: one.progress },
      }));
    },
    { list: inspectionParcelList },
  ),
];

export const inspectionPlanEndpoints = [
  ...planEndpoints,
  ...parcelEndpoints,
  ...kindEndpoints(propertyAccessApi, propertyAccess),
  ...listEndpoints(propertyAccessList, {
    table: 'operations',
    select: ({ db }, filters) =>
      selectOperations(db)
        .innerJoin('propertyAccesses', 'operationId', 'operations.id')
        .selectAll('propertyAccesses')
        .where(matchesOperationFilters(filters))
        .where(compares('inspectionParcelId', '=', filters.inspectionParcelId)),
    sortBy: { startedAt: OPERATION_SORTS.startedAt, comments: OPERATION_SORTS.comments },
    toRow: toOperation,
  }),
];
