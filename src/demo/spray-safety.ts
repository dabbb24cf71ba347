import { entryInput } from '../contract/no-spray';
import type { Plan } from '../contract/plans';
import { at } from '../domain/arrays';
import { centreOf } from '../domain/geometry/box';
import { between } from '../domain/geometry/rings';
import type { Position } from '../domain/geometry/types';
import { readBlockShapes } from '../server/features/blocks/queries';
import { declareEmergency } from '../server/features/emergencies/operations';
import { createEntry } from '../server/features/no-spray/operations';
import { readPlan } from '../server/features/plans/queries';
import { assessPlan } from '../server/features/spray-checks/assess';
import { overrideCheck, recordCheck } from '../server/features/spray-checks/operations';
import { judgeGround } from '../server/features/spray-checks/tasks';
import { neighboursOf } from '../server/features/spray-notices/neighbours';
import { recordCall, sendSprayNotice } from '../server/features/spray-notices/operations';
import { noticeStanding } from '../server/features/spray-notices/queries';
import { asPoint } from './shapes';
import type { Stage } from './stage';

const WEATHER = { windMph: 5, fahrenheit: 76 };
/** The registry is this many days old, so that only the latest plans have neighbours. */
const REGISTRY_DAYS = 16;

const NEIGHBOURS = [
  {
    kind: 'apiary',
    name: 'Saw Palmetto Honey',
    contactName: 'Odalys Ferrer',
    language: 'es',
    warning: 'Twelve hives behind the pump house.',
  },
  {
    kind: 'sensitiveResident',
    name: 'Whitlock residence',
    contactName: 'Gene Whitlock',
    isCourtesy: true,
    bufferFeet: 150,
  },
  {
    kind: 'organicFarm',
    name: 'Three Cranes Farm',
    contactName: 'Tamsin Boyd',
    doNotEnter: true,
  },
  {
    kind: 'school',
    name: 'Little Egret Preschool',
    contactName: 'Front office',
    doNotSpray: false,
  },
];

async function spotIn({ as }: Stage, blockId: number, share: number): Promise<Position> {
  const { box } = at(await readBlockShapes(as('planner', 0).trx, { ids: [blockId] }), 0);
  return between(centreOf(box), [box[0], box[1]], share);
}

/** A dispatcher registers somebody in the plan's first block. */
async function addNeighbour(stage: Stage, plan: Plan, daysAgo: number): Promise<void> {
  const block = at(plan.blocks, 0);
  const neighbour = at(NEIGHBOURS, plan.id % NEIGHBOURS.length);
  const input = entryInput.parse({
    ...neighbour,
    name: `${neighbour.name}, ${block.name}`,
    phone: `(239) 555-01${String(plan.id % 100).padStart(2, '0')}`,
    geometry: { type: 'Point', coordinates: await spotIn(stage, block.id, 0.4) },
    expiresOn: stage.day(daysAgo - 365),
  });
  await createEntry(stage.as('dispatcher', daysAgo, '09:20'), input);
}

async function giveNotice({ as }: Stage, plan: Plan, daysAgo: number): Promise<void> {
  const [planner, dispatcher] = [
    as('planner', daysAgo, '16:40'),
    as('dispatcher', daysAgo, '16:55'),
  ];
  const around = await neighboursOf(planner.trx, plan, planner.now);
  const { neighbours } = await noticeStanding(planner.trx, plan, around);
  if (!neighbours.some(({ state }) => state === 'due')) return;
  const { recipients } = await sendSprayNotice(planner, plan.id, {
    version: plan.version,
    message: '',
  });
  for (const { id } of recipients) await recordCall(dispatcher, id, id % 3 ? 'reached' : 'message');
}

/** A supervisor overrides what the demo's records do not show. */
async function checkPlan(stage: Stage, plan: Plan, daysAgo: number): Promise<void> {
  const write = stage.as('planner', daysAgo, '10:00');
  const assessed = await assessPlan(write.trx, plan, WEATHER, write.now, {
    judge: async (job) => judgeGround.run(job, () => undefined),
    forecast: () => Promise.resolve(WEATHER),
  });
  const { id, outcome } = await recordCheck(write, plan, assessed);
  const reason = 'The paper records for these lines are on my desk, and not yet entered.';
  if (outcome === 'stopped')
    await overrideCheck(stage.as('supervisor', daysAgo, '10:30'), id, reason);
}

/** Gives notice of a plan, and checks it the next morning. */
export async function clearPlan(stage: Stage, plan: Plan, daysAgo: number): Promise<void> {
  if (daysAgo < REGISTRY_DAYS) {
    await addNeighbour(stage, plan, daysAgo + 1);
    await giveNotice(stage, plan, daysAgo + 1);
  }
  await checkPlan(stage, plan, daysAgo);
}

/** An order that has run out, so that it changes no open plan. */
export async function addPastEmergency({ as, day, idOf }: Stage): Promise<void> {
  await declareEmergency(as('supervisor', 130), {
    name: 'West Nile virus alert',
    authority: 'County Health Officer',
    zoneIds: [await idOf('zones', 'Sabal Zone')],
    geometry: null,
    startsOn: day(130),
    expiresOn: day(100),
    noticeHours: 12,
    suspendsOptOuts: true,
  });
}

/** Once the stock and surveillance are in, the coming plans are checked again, and a beekeeper signs up. */
export async function finishSpraySafety(stage: Stage): Promise<void> {
  const write = stage.as('dispatcher', 1, '19:40');
  const coming = write.trx.selectFrom('plans').select('id').where('status', '=', 'scheduled');
  for (const { id } of await coming.orderBy('id').execute()) {
    const plan = await readPlan(write.trx, id);
    await giveNotice(stage, plan, 2);
    await checkPlan(stage, plan, 1);
  }
  const input = entryInput.parse({
    kind: 'apiary',
    name: 'Ruth Amsel, Old Grade Rd',
    contactName: 'Ruth Amsel',
    address: 'Old Grade Rd',
    phone: '(239) 555-0188',
    notes: 'Four hives along the east fence.',
    geometry: asPoint([-8200, 5600]),
  });
  await createEntry({ ...write, actor: null }, input);
}
