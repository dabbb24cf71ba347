import { planList, plansApi } from '../../../contract/plans';
import { treatmentDays } from '../../../domain/rules/no-spray';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { readArea } from '../../db/columns';
import { compares, isOnDates, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { readSettings } from '../settings/queries';
import { refreshPlanAreas } from './areas';
import { dateWarnings, readPlan, selectPlans, toPlanRow } from './queries';
import { previewTreatment } from './tasks';
import { gatherTreatment } from './treatment-job';

/** Reading plans. Writing one moves its requests too, so that is in `flows/planning.ts`. */
export const planEndpoints = [
  ...listEndpoints(planList, {
    table: 'plans',
    before: ({ services }) => refreshPlanAreas(services),
    select: ({ db }, filters, settings) =>
      selectPlans(db)
        .where(isOneOf('status', filters.statuses))
        .where(isOneOf('kind', filters.kinds))
        .where(isOneOf('method', filters.methods))
        .where(compares('isPublic', '=', filters.isPublic))
        .where(
          isOnDates(
            'scheduledAt',
            [filters.scheduledFrom, filters.scheduledTo],
            settings.TIME_ZONE,
          ),
        ),
    sortBy: { name: 'sortKey', acres: 'squareMetres' },
    toRow: toPlanRow,
  }),
  layerEndpoint(
    plansApi.layer,
    async ({ db, services }, scope) => {
      await refreshPlanAreas(services);
      const rows = await db
        .selectFrom('plans')
        .innerJoin('planAreas', 'planAreas.planId', 'plans.id')
        .select(['id', 'name', 'status', 'geometry'])
        .where(scope('plans.id', isOneOf('status', OPEN_PLAN_STATUSES)))
        .orderBy('squareMetres', 'desc')
        .execute();
      return rows.map(({ id, geometry, ...properties }) => ({
        id,
        geometry: readArea(geometry),
        properties,
      }));
    },
    { entity: 'plan', list: planList },
  ),
  handle(plansApi.get, async ({ db, services, params }) => {
    await refreshPlanAreas(services, params.id);
    return readPlan(db, params.id);
  }),
  handle(plansApi.history, ({ db, params }) => readHistory(db, 'plan', params.id)),
  handle(plansApi.preview, async ({ db, compute, body, now }) => {
    const { TIME_ZONE } = await readSettings(db);
    const days = treatmentDays({ ...body, status: 'draft' }, now, TIME_ZONE);
    const preview = await compute(
      previewTreatment,
      await gatherTreatment(db, { ...body, days, bufferFeet: 0 }),
    );
    return { ...preview, warnings: [...(await dateWarnings(db, body)), ...preview.warnings] };
  }),
];
