import type { Plan } from '../contract/plans';
import { at } from '../domain/arrays';
import { boxOfPaths, centreOf } from '../domain/geometry/box';
import { localPlane } from '../domain/geometry/local-plane';
import { distanceMetres } from '../domain/geometry/measure';
import { between, covers } from '../domain/geometry/rings';
import type { PolygonRings, Position } from '../domain/geometry/types';
import { toWallClock } from '../domain/time';
import { cutBlocks } from '../domain/treatment/cut-blocks';
import { METRES_PER_FOOT } from '../domain/units';
import { type Analyst, groundOfPlan } from '../server/features/missions/analysis';
import { missionJob, takeIn } from '../server/features/missions/intake';
import { addMissionFile, linkMissionFile } from '../server/features/missions/operations';
import { readPlanTreatments } from '../server/features/missions/queries';
import { readPlan } from '../server/features/plans/queries';
import { storeFile } from '../server/records/files';
import { addUpload } from '../server/records/uploads';
import { seeded } from './random';
import { CLOCK, type Stage } from './stage';

/** The logs of the latest flight and the latest truck-night, as their units would write them. */

type Step = [position: Position, isSpraying: boolean];

const AIRCRAFT = { metres: 40, seconds: 1 };
const TRUCK = { metres: 22, seconds: 5 };

/** Swath after swath over each block. The pilot leaves one strip out. */
function fly(blocks: PolygonRings[][], swathFeet: number): Step[] {
  return blocks.flatMap((polygons, block) => {
    const box = boxOfPaths(polygons.flat());
    const plane = localPlane(centreOf(box));
    const [east, north] = plane.toMetres([box[2], box[3]]);
    const [swath, reach] = [swathFeet * METRES_PER_FOOT, Math.ceil(east / AIRCRAFT.metres) + 2];
    const steps: Step[] = [];
    for (let pass = 0; (pass + 0.5) * swath < 2 * north; pass++) {
      if (block === 0 && pass >= 6 && pass < 9) continue;
      const [y, way] = [(pass + 0.5) * swath - north, pass % 2 ? -1 : 1];
      for (let step = -reach; step <= reach; step++) {
        const ahead = plane.toPosition([way * (step + 0.5) * AIRCRAFT.metres, y]);
        steps.push([plane.toPosition([way * step * AIRCRAFT.metres, y]), covers(polygons, ahead)]);
      }
    }
    return steps;
  });
}

function drive(routes: Position[][], area: PolygonRings[]): Step[] {
  return routes.flatMap((route) =>
    route.slice(1).flatMap((to, leg) => {
      const from = at(route, leg);
      const fixes = Math.ceil(distanceMetres(from, to) / TRUCK.metres);
      return Array.from({ length: fixes }, (_, fix): Step => {
        const position = between(from, to, fix / fixes);
        return [position, covers(area, position) && (leg < route.length - 2 || fix < fixes - 1)];
      });
    }),
  );
}

function writeLog(plan: Plan, steps: Step[], startedAt: string, acres: number): Uint8Array {
  const [random, isTruck] = [seeded(plan.id + 7), plan.method === 'truck'];
  const { metres, seconds } = isTruck ? TRUCK : AIRCRAFT;
  const ounces = (acres * (plan.rate ?? 0)) / steps.filter(([, isSpraying]) => isSpraying).length;
  let clock = Date.parse(`${toWallClock(startedAt, CLOCK.TIME_ZONE)}Z`);
  const rows = steps.map(([position, isSpraying], index) => {
    const gone = distanceMetres(steps[index - 1]?.[0] ?? position, position);
    clock += 1000 * Math.max(seconds, Math.round((gone / metres) * seconds));
    // For a few minutes the wind gets up, past what the adulticide's label allows.
    const isGusty = isTruck && Math.floor((index / steps.length) * 25) === 17;
    return [
      new Date(clock).toISOString().slice(0, 19).replace('T', ' '),
      ...position.map((degrees) => (degrees + random.between(-4e-6, 4e-6)).toFixed(6)),
      Number(isSpraying),
      (metres / seconds).toFixed(1),
      (random.between(1.8, 2.8) + (isGusty ? 3.2 : 0)).toFixed(1),
      random.between(100, 130).toFixed(0),
      random.between(23.5, 24).toFixed(1),
      isTruck ? (Number(isSpraying) * ounces).toFixed(2) : random.between(22, 26).toFixed(1),
    ].join();
  });
  const header = `TIME,Long,Lat,SPRAY_STAT,Speed,WindVelocity,WindDirection,Temperature,${isTruck ? 'OZ' : 'Altitude'}`;
  return new TextEncoder().encode([header, ...rows].join('\r\n'));
}

async function addLog(stage: Stage, planId: number): Promise<void> {
  const write = stage.as('planner', 5, '08:10');
  const { trx, now } = write;
  const analyst: Analyst = {
    db: trx,
    compute: async (task, input) => task.run(input, () => undefined),
  };
  const [plan, [record]] = [await readPlan(trx, planId), await readPlanTreatments(trx, planId)];
  if (!record) return;
  const { blocks, exclusions } = await groundOfPlan(trx, plan, now);
  const treated = blocks.filter(({ id }) =>
    plan.blocks.some((own) => own.id === id && own.treated),
  );
  const pieces = cutBlocks(treated, exclusions).pieces.map(({ polygons }) => polygons);
  const isTruck = plan.method === 'truck';
  const steps = isTruck
    ? drive(
        plan.routes.flatMap(({ geometry }) => geometry.coordinates),
        pieces.flat(),
      )
    : fly(
        pieces.filter(({ length }) => length > 0),
        plan.swathFeet ?? 80,
      );
  if (steps.length === 0) return;
  const name = `${isTruck ? 'TRUCK2' : 'N417PA'}_${record.startedAt.slice(0, 10)}.csv`;
  const file = { name, bytes: writeLog(plan, steps, record.startedAt, record.acres ?? 0) };
  const input = { source: isTruck ? 'truck' : 'aircraft', swathFeet: null, choices: {} } as const;
  const read = await takeIn(analyst, plan, await missionJob(trx, plan, file, input, now), now);
  const store = (bytes: Uint8Array) => storeFile({ transact: (work) => work(trx) }, bytes, now);
  const { id: uploadId } = await addUpload(write, name, await store(file.bytes));
  const trackSha256 = read.track && (await store(read.track));
  const { id } = await addMissionFile(write, planId, { uploadId, trackSha256 }, read);
  await linkMissionFile(write, id, record.id);
}

export const latestPlan = ({ as }: Stage, method: Plan['method']) =>
  as('planner', 0)
    .trx.selectFrom('plans')
    .select('id')
    .where('method', '=', method)
    .where('status', 'in', ['completed', 'partlyTreated'])
    .orderBy('scheduledAt', 'desc')
    .executeTakeFirstOrThrow();

export async function addMissionLogs(stage: Stage): Promise<void> {
  for (const method of ['truck', 'aircraft'] as const)
    await addLog(stage, (await latestPlan(stage, method)).id);
}
