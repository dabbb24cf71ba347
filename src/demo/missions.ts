import type { Block } from '../contract/blocks';
import { type Plan, planInput } from '../contract/plans';
import { at } from '../domain/arrays';
import { centreOf } from '../domain/geometry/box';
import { distanceMetres } from '../domain/geometry/measure';
import type { PlanStatus } from '../domain/rules/plans';
import { formatDate } from '../domain/time';
import { closeActivity, startActivity } from '../server/features/activities/operations';
import { gatherExport } from '../server/features/exports/gather';
import { recordExport } from '../server/features/exports/operations';
import { makeExportFile } from '../server/features/exports/tasks';
import { createRequest, decideRequests } from '../server/features/plan-requests/operations';
import { movePlan } from '../server/features/plans/operations';
import { planTreatment, setPlanStatus } from '../server/flows/planning';
import { storeFile } from '../server/records/files';
import type { Write } from '../server/records/write';
import { ALERT_MESSAGES } from './names';
import { seeded } from './random';
import { clearPlan } from './spray-safety';
import { CLOCK, type Stage } from './stage';

const INSPECTION = 1;
const SEASONS = 6;

/** How far a mission has got. */
type Progress = 'pending' | 'rejected' | 'approved' | PlanStatus;

/** The work of the past days, so that every queue and status has something in it. */
const THIS_WEEK: [daysAgo: number, Progress][] = [
  [14, 'completed'],
  [13, 'cancelled'],
  [12, 'completed'],
  [11, 'rejected'],
  [9, 'partlyTreated'],
  [8, 'postponed'],
  [6, 'scheduled'],
  [5, 'scheduled'],
  [4, 'draft'],
  [3, 'approved'],
  [2, 'pending'],
  [1, 'pending'],
];

async function exportJob(write: Write, plan: Plan): Promise<void> {
  const input = {
    planIds: [plan.id],
    blockIds: [],
    bufferFeet: 0,
    format: 'job' as const,
    jobNumber: 100 + plan.id,
  };
  const { job, subject } = await gatherExport(write.trx, input, write.now);
  const options = { name: subject, jobNumber: input.jobNumber };
  const { bytes, ...made } = await makeExportFile.run(
    { job, format: 'job', options },
    () => undefined,
  );
  const sha256 = await storeFile({ transact: (work) => work(write.trx) }, bytes, write.now);
  await recordExport(write, input, {
    ...made,
    sha256,
    basis: job.basis,
    isUnchecked: false,
    byteCount: bytes.length,
    fileName: `${input.jobNumber}.job`,
  });
}

async function request({ as, random, idOf }: Stage, blocks: Block[], day: number, isTown: boolean) {
  const start = {
    actionTypeId: INSPECTION,
    hourType: 'regular' as const,
    notes: '',
    vehicleId: await idOf('vehicles', 'Truck 2'),
    startedAt: null,
    endedAt: null,
    closesId: null,
  };
  const activity = await startActivity(as('technician', day, '06:00'), start);
  const requests = [];
  for (const { id } of blocks) {
    const alertMessage = random.pick(ALERT_MESSAGES[isTown ? 'adulticide' : 'larvicide']);
    requests.push(
      await createRequest(as('technician', day, '10:15'), { blockId: id, alertMessage }),
    );
  }
  await closeActivity(as('technician', day, '15:30'), activity.id);
  return requests;
}

async function runMission(
  stage: Stage,
  blocks: Block[],
  day: number,
  progress: Progress,
): Promise<void> {
  const { as, time, idOf } = stage;
  const first = at(blocks, 0);
  const isTown = first.siteType === 'Residential';
  const items = await request(stage, blocks, day, isTown);
  if (progress === 'pending') return;
  const reason =
    progress === 'rejected' ? 'The ground is drying. Inspect again after the next rain.' : '';
  await decideRequests(as('supervisor', day, '16:00'), {
    items,
    decision: reason ? 'rejected' : 'approved',
    reason,
  });
  if (progress === 'rejected' || progress === 'approved') return;

  const flown = progress === 'scheduled' || progress === 'draft' ? day - 7 : day - 2;
  const scheduledAt = time(flown, isTown ? '20:30' : '06:45');
  let plan = await planTreatment(
    as('planner', day, '16:20'),
    planInput.parse({
      name: `${first.name.replace(/ \d+$/, '')}, ${formatDate(scheduledAt, CLOCK).slice(0, 6)}`,
      ...(isTown
        ? {
            kind: 'adulticide',
            method: 'truck',
            swathFeet: 300,
            applicatorId: stage.user('planner').id,
          }
        : {
            kind: 'larvicide',
            method: 'aircraft',
            swathFeet: 80,
            applicator: 'Prairie Air Service',
            applicatorEmail: 'dispatch@prairieair.example',
            licenceNumber: 'AA-DEMO-2207',
            licenceExpiresOn: stage.day(-300),
          }),
      materialId: await idOf('materials', isTown ? 'Duskguard ULV' : 'Marshlark G'),
      rate: isTown ? 0.75 : 8,
      equipmentId: await idOf('equipment', isTown ? 'ULV sprayer 2' : 'Aerial spreader'),
      blockIds: blocks.map(({ id }) => id),
      routeIds: blocks.flatMap((block) => block.routes.map(({ id }) => id)),
      scheduledAt,
      isPublic: isTown || day <= 20,
    }),
  );
  const move = async (status: PlanStatus, daysAgo: number, more = {}) => {
    plan = await setPlanStatus(as('planner', daysAgo, '11:00'), plan.id, {
      version: plan.version,
      status,
      reason: '',
      ...more,
    });
  };
  if (progress === 'draft') return;
  const isExported = !isTown && day < 400 && progress !== 'cancelled';
  if (isExported || day <= 20) {
    await clearPlan(stage, plan, day - 1);
    await move('scheduled', day - 1);
  } else {
    // Checking six seasons of plans would take seconds, so the older ones have no check.
    const step = { version: plan.version, status: 'scheduled', reason: '' } as const;
    plan = await movePlan(as('planner', day - 1, '11:00'), plan, step);
  }
  if (isExported) await exportJob(as('planner', day - 1, '13:10'), plan);
  if (progress === 'partlyTreated')
    await move(progress, flown - 1, { treatedBlockIds: [first.id] });
  else if (progress === 'completed') await move(progress, flown - 1);
  else if (progress !== 'scheduled') await move(progress, flown, { reason: 'Wind over 12 mph.' });
}

/** Six seasons that peak in summer, then the past two weeks. */
export async function addMissions(stage: Stage, blocks: Block[]): Promise<void> {
  // The odds follow the calendar. With draws of their own, this week's are the same on any date.
  const [earlier, lately] = [seeded(2020), seeded(2026)];
  const past: [number, Progress][] = [];
  for (let day = SEASONS * 365; day > 20; day -= 5) {
    const month = new Date(stage.time(day)).getUTCMonth();
    if (earlier.chance(0.015 + 0.18 * Math.exp(-((month - 6.5) ** 2) / 4)))
      past.push([day, 'completed']);
  }
  let free = blocks;
  for (const [index, [day, progress]] of [...past, ...THIS_WEEK].entries()) {
    const random = index < past.length ? earlier : lately;
    const wantsTown = (past.length - index) % 3 === 1 || index - past.length === 7;
    const candidates = free.filter((block) => (block.siteType === 'Residential') === wantsTown);
    const centre = centreOf(random.pick(candidates).box);
    const chosen = candidates
      .sort(
        (a, b) => distanceMetres(centre, centreOf(a.box)) - distanceMetres(centre, centreOf(b.box)),
      )
      .slice(0, progress === 'pending' || progress === 'rejected' ? 2 : random.pick([3, 4, 5]));
    await runMission({ ...stage, random }, chosen, day, progress);
    if (day <= 20) free = free.filter((block) => !chosen.includes(block));
  }
}
