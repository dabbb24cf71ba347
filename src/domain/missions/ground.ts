import type { Paths64 } from 'clipper2-ts';
import { boxCovers, boxOfPaths, indexByBox } from '../geometry/box';
import { pathToRing, simpleLoops, toDegrees } from '../geometry/clip';
import { encloses, signedArea } from '../geometry/rings';
import type { PolygonRings } from '../geometry/types';

/**
 * Clipper's own output as polygons. A night of driving is one long shell with a hole for every city
 * block, and `toPolygons` would walk that shell for each hole. Here the winding tells a hole, and
 * a shell is walked only if a smaller one could hold the hole too.
 */
export function toGround(paths: Paths64): PolygonRings[] {
  const loops = paths
    .flatMap((path) => simpleLoops(pathToRing(path)))
    .map((ring) => ({ ring, rings: [ring], size: signedArea(ring), box: boxOfPaths([ring]) }));
  const shells = loops.filter(({ size }) => size > 0).sort((a, b) => a.size - b.size);
  const near = indexByBox(shells, ({ box }) => box);
  for (const hole of loops.filter(({ size }) => size < 0)) {
    near(hole.box)
      .filter(({ box, size }) => size > -hole.size && boxCovers(box, hole.box))
      .find(({ ring }, index, all) => index === all.length - 1 || encloses(ring, hole.ring))
      ?.rings.push(hole.ring);
  }
  return shells.map(({ rings }) => toDegrees(rings));
}
