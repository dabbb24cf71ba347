import type { Plan } from '../../../contract/plans';
import type { CheckInput, CheckLine, SprayCheck } from '../../../contract/spray-checks';
import {
  beeLine,
  licenceLine,
  rangeLine,
  rateLine,
  timeOfDayLine,
} from '../../../domain/checks/label-lines';
import { boxOfPaths, centreOf } from '../../../domain/geometry/box';
import { multiPolygon, pathsOf } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { InputError } from '../../../domain/input-error';
import { whyNotEditPlan } from '../../../domain/rules/plans';
import {
  type CheckLineKey,
  type Finding,
  isByAir,
  unknown,
} from '../../../domain/rules/spray-checks';
import type { Limit } from '../../../domain/stock/label';
import { addDays, localDate } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { enforce, Refusal } from '../../records/refusal';
import { readBlockShapes } from '../blocks/queries';
import { readSettings } from '../settings/queries';
import { neighboursOf } from '../spray-notices/neighbours';
import { noticeStanding } from '../spray-notices/queries';
import { dosesNear, productReader } from './doses';
import { surveillanceLine } from './evidence';
import {
  approvalsLine,
  calibrationLine,
  exclusionsLine,
  noticesLine,
  stockLine,
} from './record-lines';
import { type Scene, sceneOf } from './scene';
import type { GroundJob, JudgedGround } from './tasks';

type Readings = Pick<CheckInput, 'windMph' | 'fahrenheit'>;

/** The slow parts, which a request runs in a worker and over the network. */
interface Helpers {
  judge: (job: GroundJob) => Promise<JudgedGround>;
  forecast: (position: Position, instant: string) => Promise<Readings>;
}

const isFigure = (limit: Limit | undefined) => typeof limit === 'number';

async function productJob(db: Db, { plan, label, around }: Scene, day: string, timeZone: string) {
  if (!label) return null;
  const [year, { retreatmentDays }] = [day.slice(0, 4), label];
  const margin = isFigure(retreatmentDays) ? Math.ceil(retreatmentDays) : 0;
  const days: [string, string] = [
    addDays(`${year}-01-01`, -margin),
    addDays(`${year}-12-31`, margin),
  ];
  const box = boxOfPaths(pathsOf(around.ground));
  const isLimited =
    margin > 0 || label.ingredients.some((one) => isFigure(one.yearlyPoundsPerAcre));
  return {
    own: { ...(await productReader(db)(label.id, plan.rate)), name: 'this plan', day },
    retreatmentDays,
    caps: label.ingredients,
    doses: isLimited ? await dosesNear(db, { planId: plan.id, box, days, timeZone }) : [],
  };
}

/** What was typed, and the forecast for whatever else the label limits. */
async function weatherFor({ label }: Scene, typed: Readings, forecast: () => Promise<Readings>) {
  const isWanted =
    (typed.windMph === null && [label?.leastWindMph, label?.mostWindMph].some(isFigure)) ||
    (typed.fahrenheit === null && [label?.leastFahrenheit, label?.mostFahrenheit].some(isFigure));
  let failure = 'The forecast gives none.';
  const expected = isWanted
    ? await forecast().catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        failure = error.message;
      })
    : undefined;
  const reading = (key: keyof Readings) => {
    const value = typed[key] ?? expected?.[key] ?? null;
    const source = typed[key] === null ? 'forecast' : 'typed';
    return { value, source: value === null ? `${failure} Type what you expect.` : source };
  };
  const [wind, warmth] = [reading('windMph'), reading('fahrenheit')];
  const sources = new Set(
    [wind, warmth].filter(({ value }) => value !== null).map(({ source }) => source),
  );
  const source = sources.size > 1 ? 'both' : sources.has('typed') ? 'typed' : 'forecast';
  const record: SprayCheck['weather'] =
    sources.size > 0 ? { windMph: wind.value, fahrenheit: warmth.value, source } : null;
  return { wind, warmth, record };
}

/** Works out every line that applies to a plan, and saves nothing. */
export async function assessPlan(
  db: Db,
  plan: Plan,
  typed: Readings,
  now: string,
  helpers: Helpers,
) {
  enforce(whyNotEditPlan(plan));
  const { scheduledAt } = plan;
  if (!scheduledAt) throw new Refusal('blocked', 'Give this plan a scheduled time first.');
  const [settings, scene] = [await readSettings(db), await sceneOf(db, plan, now)];
  const { label, around } = scene;
  // An overdue plan can be sprayed no earlier than today.
  const day = around.days.to ?? localDate(scheduledAt, settings.TIME_ZONE);
  const clock = pickFields(settings, ['TIME_ZONE', 'LOCALE']);
  const start = { scheduledAt, clock, position: centreOf(boxOfPaths(pathsOf(around.ground))) };
  const treated = await readBlockShapes(db, {
    ids: plan.blocks.filter((one) => one.treated).map(({ id }) => id),
  });
  const ground = await helpers.judge({
    job: scene.job,
    treated: treated.flatMap(({ geometry }) => geometry.coordinates),
    product: await productJob(db, scene, day, settings.TIME_ZONE),
    clock,
  });
  const weather = await weatherFor(scene, typed, () =>
    helpers.forecast(start.position, scheduledAt),
  );
  const notices = await noticeStanding(db, plan, await neighboursOf(db, plan, now));

  // A larvicide put down from the ground is spared the lines on which its label says nothing.
  const isLight = plan.kind === 'larvicide' && !isByAir(plan.method);
  const limited = (least: Limit, most: Limit) => !isLight || isFigure(least) || isFigure(most);
  const findings: Record<CheckLineKey, Finding | false | null | undefined> = {
    surveillance: await surveillanceLine(
      db,
      { kind: plan.kind, ground: around.ground, day },
      settings,
    ),
    approvals: await approvalsLine(db, plan, settings),
    exclusions: exclusionsLine(scene, ground),
    notices: notices.noticeFeet + notices.neighbours.length > 0 && noticesLine(notices, settings),
    licence: licenceLine(scene.licence, day, clock),
    calibration:
      (!isLight || plan.method === 'truck') && (await calibrationLine(db, plan, day, settings)),
    stock: label && (await stockLine(db, scene, ground.acres, day)),
    rate: label
      ? rateLine(label, plan.rate)
      : unknown('The plan has no product, so no label can be checked.'),
    retreatment: ground.retreatment,
    yearlyCap: ground.cap?.finding,
    wind:
      label &&
      limited(label.leastWindMph, label.mostWindMph) &&
      rangeLine(
        { what: 'wind', unit: 'mph', ...weather.wind },
        label.leastWindMph,
        label.mostWindMph,
      ),
    temperature:
      label &&
      limited(label.leastFahrenheit, label.mostFahrenheit) &&
      rangeLine(
        { what: 'temperature', unit: '°F', ...weather.warmth },
        label.leastFahrenheit,
        label.mostFahrenheit,
      ),
    timeOfDay:
      label && (!isLight || (label.timeOfDay ?? 'any') !== 'any') && timeOfDayLine(label, start),
    bees: label?.isToxicToBees && beeLine(start, around.apiaryCount),
  };
  return {
    basis: scene.basis,
    weather: weather.record,
    lines: Object.entries(findings).flatMap(([key, finding]): CheckLine[] =>
      finding ? [{ key: key as CheckLineKey, ...finding }] : [],
    ),
    subject: {
      ...pickFields(plan, ['kind', 'method', 'material', 'rate', 'rateUnit', 'applicator']),
      scheduledAt,
      acres: ground.acres,
      emergency: around.emergency?.name ?? null,
      overCap: multiPolygon(ground.cap?.overCap ?? []),
    } satisfies SprayCheck['subject'],
  };
}

export type Assessment = Awaited<ReturnType<typeof assessPlan>>;
