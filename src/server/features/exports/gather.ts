import type { ExportRecord, ExportSubject } from '../../../contract/exports';
import type { Plan } from '../../../contract/plans';
import { leastBufferFeet, type Settings } from '../../../contract/settings';
import { at, unique } from '../../../domain/arrays';
import { rejectedRequestWarnings, whyNotPlanBlock } from '../../../domain/rules/blocks';
import { onlyOn, treatmentDays } from '../../../domain/rules/no-spray';
import { isOpenPlan, whyNotExportPlan } from '../../../domain/rules/plans';
import { whyNotCleared } from '../../../domain/rules/spray-checks';
import type { Blocker } from '../../../domain/rules/verdict';
import { count, nameSome, quoted } from '../../../domain/text';
import { addMinutes } from '../../../domain/time';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { enforce, invalidField, Refusal } from '../../records/refusal';
import { readPlan } from '../plans/queries';
import { gatherTreatment, type Treatment } from '../plans/treatment-job';
import { readSettings } from '../settings/queries';
import { checkStanding } from '../spray-checks/queries';

type Choice = Omit<Treatment, 'bufferFeet'> & { warnings: string[] };

/** Plans that share a file are all held to the strictest of their kinds, methods and swaths. */
function fromPlans(plans: Plan[], settings: Settings, now: string): Choice {
  for (const plan of plans) enforce(whyNotExportPlan(plan), plan.name);
  // A file for the rest of a plan must not dose the finished blocks again.
  const toSpray = (plan: Plan) =>
    plan.blocks.filter((block) => block.treated !== isOpenPlan(plan.status));
  const skipped = plans.reduce(
    (total, plan) => total + plan.blocks.length - toSpray(plan).length,
    0,
  );
  const methods = unique(plans.map((plan) => plan.method));
  const kinds = unique(plans.map((plan) => plan.kind));
  const warnings = [
    skipped > 0 &&
      `Left out ${count(skipped, 'block')} that an open plan has treated, or a completed one did not.`,
    plans.some((plan) => plan.status === 'completed') &&
      'A completed plan is included, so this ground has already been treated.',
    kinds.length + methods.length > 2 &&
      'These plans differ in activity or method, so the widest buffers apply to all.',
  ];
  const blockIds = unique(plans.flatMap(toSpray).map(({ id }) => id));
  const done = plans
    .flatMap((plan) => plan.blocks)
    .filter(({ id, treated }) => treated && !blockIds.includes(id));
  const spans = plans.map((plan) => treatmentDays(plan, now, settings.TIME_ZONE));
  const ends = spans.flatMap(({ to }) => to ?? []).sort();
  return {
    blockIds,
    days: {
      from: at(spans.map(({ from }) => from).sort(), 0),
      to: ends.length < spans.length ? null : at(ends, ends.length - 1),
    },
    treatedBlockIds: unique(done.map(({ id }) => id)),
    routeIds: unique(plans.flatMap((plan) => plan.routes).map(({ id }) => id)),
    kind: kinds.includes('adulticide') ? 'adulticide' : 'larvicide',
    method: methods.reduce((a, b) =>
      leastBufferFeet(settings, b) > leastBufferFeet(settings, a) ? b : a,
    ),
    swathFeet: Math.max(...plans.map((plan) => plan.swathFeet ?? 0)),
    warnings: warnings.filter((warning) => warning !== false),
  };
}

function fromBlocks({ blockIds, kind, method, treatmentOn }: ExportSubject): Choice {
  if (!kind) throw invalidField('kind', 'Please choose larvicide or adulticide');
  if (!method) throw invalidField('method', 'Please choose a method');
  if (!treatmentOn) throw invalidField('treatmentOn', 'Please enter the date of the treatment');
  const days = onlyOn(treatmentOn);
  return {
    blockIds,
    routeIds: [],
    kind,
    method,
    days,
    keepsOptOuts: true,
    swathFeet: null,
    warnings: [],
  };
}

async function requestAlerts(db: Db, blockIds: number[]): Promise<Map<number, string>> {
  const requests = await db
    .selectFrom('planRequests')
    .select(['blockId', 'alertMessage'])
    .where(isOneOf('blockId', blockIds))
    .where('status', 'in', ['approved', 'planned'])
    .execute();
  return new Map(requests.map((request) => [request.blockId, request.alertMessage]));
}

/** What an export would be made from, once it is sure that all of it may be sprayed. */
export async function gatherExport(db: Db, subject: ExportSubject, now: string) {
  if (subject.planIds.length > 0 === subject.blockIds.length > 0) {
    throw invalidField('planIds', 'Please choose either plans or blocks to export');
  }
  const settings = await readSettings(db);
  const plans: Plan[] = [];
  for (const id of subject.planIds.toSorted((a, b) => a - b)) plans.push(await readPlan(db, id));
  const choice = plans.length > 0 ? fromPlans(plans, settings, now) : fromBlocks(subject);
  const job = await gatherTreatment(db, { ...choice, bufferFeet: subject.bufferFeet });
  for (const block of job.blocks) enforce(whyNotPlanBlock(block, settings), block.name);
  choice.warnings.push(...rejectedRequestWarnings(job.blocks));
  const alerts = await requestAlerts(db, choice.blockIds);
  const blocks = job.blocks.map((block) => {
    const alert = [block.alertMessage, alerts.get(block.id)].filter(Boolean).join(' ');
    return { ...block, properties: { name: block.name, site_id: block.id, alert } };
  });
  const routes = job.routes.map((route) => ({
    ...route,
    properties: { name: route.name, site_id: route.id },
  }));
  return {
    job: { ...job, blocks, routes },
    choice,
    subject: nameSome(
      (plans.length > 0 ? plans : blocks).map(({ name }) => name),
      3,
    ),
  };
}

/** Long enough for a night's work that starts late and runs into the morning. */
const GOOD_FOR_MINUTES = 24 * 60;

async function whyNotFly(db: Db, plan: Plan, now: string): Promise<Blocker> {
  if (plan.scheduledAt && addMinutes(plan.scheduledAt, GOOD_FOR_MINUTES) < now)
    return 'Its time passed over a day ago, and its check and notices were for that time. Give it a new one.';
  const followUp = await db
    .selectFrom('planFollowUps')
    .innerJoin('plans', 'plans.id', 'followUpId')
    .select('name')
    .where('planId', '=', plan.id)
    .where('status', '<>', 'cancelled')
    .executeTakeFirst();
  return followUp ? `What it missed is now in ${quoted(followUp.name)}.` : null;
}

/** The check that clears each plan of a file, or else why the file says DRAFT. */
export async function clearanceOf(db: Db, { planIds }: ExportSubject, now: string) {
  const checkIds = new Map<number, number>();
  let draftReason = planIds.length > 0 ? null : 'Blocks without a plan have no pre-spray check.';
  for (const id of planIds) {
    const plan = await readPlan(db, id);
    const standing = await checkStanding(db, plan, now);
    const blocker = isOpenPlan(plan.status)
      ? (whyNotCleared(standing) ?? (await whyNotFly(db, plan, now)))
      : 'The plan is closed.';
    if (blocker) draftReason ??= planIds.length > 1 ? `${plan.name}: ${blocker}` : blocker;
    else if (standing.check) checkIds.set(id, standing.check.id);
  }
  return { checkIds, draftReason };
}

/** The basis that an export would have now, or null if it would be refused. */
export async function currentBasis(
  db: Db,
  subject: ExportSubject,
  now: string,
): Promise<string | null> {
  try {
    return (await gatherExport(db, subject, now)).job.basis;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Whether the same export, made now, would steer differently or be refused. */
export async function isOutdated(
  db: Db,
  file: Omit<ExportRecord, 'isOutdated'> & { basis: string },
  now: string,
): Promise<boolean> {
  const planIds = file.plans.map(({ id }) => id);
  const blockIds = planIds.length > 0 ? [] : file.blocks.map(({ id }) => id);
  return (await currentBasis(db, { ...file, planIds, blockIds }, now)) !== file.basis;
}
