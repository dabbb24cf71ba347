import { ClipType } from 'clipper2-ts';
import { at } from '../arrays';
import { boxOfPaths } from '../geometry/box';
import { clipPaths, toPolygons } from '../geometry/clip';
import { between, covers, turn, withoutRepeats } from '../geometry/rings';
import type { PolygonRings, Position } from '../geometry/types';
import { round } from '../units';
import { type Exclusion, type GrownExclusion, indexExclusions } from './exclusions';

export interface Stretch {
  line: Position[];
  spray: boolean;
}

/** The fractions along an edge at which it passes into or out of the polygons. */
function crossingFractions(from: Position, to: Position, polygons: PolygonRings[]): number[] {
  const fractions: number[] = [];
  for (const ring of polygons.flat()) {
    for (let index = 1; index < ring.length; index++) {
      const [a, b] = [at(ring, index - 1), at(ring, index)];
      if (turn(from, to, a) * turn(from, to, b) > 0) continue;
      const [before, after] = [turn(a, b, from), turn(a, b, to)];
      if (before * after < 0) fractions.push(before / (before - after));
    }
  }
  return fractions.sort((a, b) => a - b);
}

const written = ([x, y]: Position): Position => [round(x, 6), round(y, 6)];

function markLine(line: Position[], zonesNear: (edge: Position[]) => PolygonRings[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [at(line, index - 1), at(line, index)];
    const zones = zonesNear([from, to]);
    let start = 0;
    for (const end of [...crossingFractions(from, to, zones), 1]) {
      const spray = !covers(zones, between(from, to, (start + end) / 2));
      const last = stretches.at(-1);
      const reached = written(between(from, to, end));
      if (last?.spray === spray) last.line.push(reached);
      else stretches.push({ spray, line: [written(between(from, to, start)), reached] });
      start = end;
    }
  }
  return stretches
    .map((stretch) => ({ ...stretch, line: withoutRepeats(stretch.line) }))
    .filter((stretch) => stretch.line.length > 1);
}

/** Parts each route, in driving order, at a swath plus the buffer from every exclusion. */
export function markRoutes<R extends { lines: Position[][] }, E extends Exclusion>(
  routes: readonly R[],
  exclusions: readonly E[],
  swathFeet: number,
): { marked: { route: R; stretches: Stretch[] }[]; nearby: E[] } {
  if (routes.length === 0) return { marked: [], nearby: [] };
  const region = boxOfPaths(routes.flatMap((route) => route.lines));
  const exclusionsNear = indexExclusions(exclusions, region, swathFeet);
  const zones = new Map<E, PolygonRings[]>();
  const zoneOf = ({ exclusion, paths }: GrownExclusion<E>) => {
    const zone = zones.get(exclusion) ?? toPolygons(clipPaths(ClipType.Union, paths(), []));
    zones.set(exclusion, zone);
    return zone;
  };
  const zonesNear = (edge: Position[]) => exclusionsNear(boxOfPaths([edge])).flatMap(zoneOf);
  const marked = routes.map((route) => ({
    route,
    stretches: route.lines.flatMap((line) => markLine(line.map(written), zonesNear)),
  }));
  return { marked, nearby: exclusions.filter((exclusion) => zones.has(exclusion)) };
}
