import { sprayChecksApi as api } from '../../../contract/spray-checks';
import { handle } from '../../http/endpoint';
import { refreshPlanAreas } from '../plans/areas';
import { readPlan } from '../plans/queries';
import { readSettings } from '../settings/queries';
import { assessPlan } from './assess';
import { forecastAt } from './forecast';
import { overrideCheck, recordCheck } from './operations';
import { checkStanding } from './queries';
import { judgeGround } from './tasks';

export const sprayCheckEndpoints = [
  handle(api.standing, async ({ db, params, now }) =>
    checkStanding(db, await readPlan(db, params.id), now),
  ),
  handle(api.run, async ({ db, services, compute, write, params, body, now }) => {
    // The yearly cap reads the areas of the other plans.
    await refreshPlanAreas(services);
    const [plan, { FORECAST_URL }] = [await readPlan(db, params.id), await readSettings(db)];
    const assessed = await assessPlan(db, plan, body, now, {
      judge: (job) => compute(judgeGround, job),
      forecast: (position, instant) => forecastAt(services, FORECAST_URL, position, instant),
    });
    return write((w) => recordCheck(w, plan, assessed));
  }),
  handle(api.override, ({ write, params, body }) =>
    write((w) => overrideCheck(w, params.id, body.reason)),
  ),
];
