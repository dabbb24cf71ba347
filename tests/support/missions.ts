import { localPlane } from '../../src/domain/geometry/local-plane';
import { upload } from './records';
import { spot } from './shapes';

const plane = localPlane(spot(0, 0) as [number, number]);

/** Metres east and north of the corner of the tests' usual block. */
export const metres = (east, north) => plane.toPosition([east, north]);

/** Rows of a log along a path in metres: a fix about every 20 m, a second apart. */
export function fixesAlong(path, fields = {}) {
  return path
    .slice(1)
    .flatMap(([x1, y1], leg) => {
      const [x0, y0] = path[leg];
      const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / 20);
      const shares = Array.from({ length: steps + 1 }, (_, step) => step / steps);
      return shares
        .slice(leg ? 1 : 0)
        .map((share) => [x0 + share * (x1 - x0), y0 + share * (y1 - y0)]);
    })
    .map(([east, north], index, all) => {
      const [Long, Lat] = metres(east, north);
      return { Long, Lat, SPRAY_STAT: Number(index < all.length - 1), ...fields };
    });
}

/** A log as CSV. Its passes follow each other by a minute. */
export function logOf(passes, start = '2026-07-01 06:30:00') {
  let clock = Date.parse(`${start}Z`) - 61_000;
  const rows = passes.flatMap((pass) => {
    clock += 60_000;
    return pass.map((fix) => ({
      TIME: new Date((clock += 1000)).toISOString().slice(0, 19),
      ...fix,
    }));
  });
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join()).join('\n');
}

export async function addMissionFile(client, plan, content, fields = {}, name = 'flight.csv') {
  const uploadId = await upload(client, '/mission-files', content, name);
  return client.post(`/treatment-plans/${plan.id}/mission-files`, {
    uploadId,
    source: 'aircraft',
    ...fields,
  });
}
