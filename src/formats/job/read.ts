import { boxOfPaths, indexByBox } from '../../domain/geometry/box';
import { difference, intersection } from '../../domain/geometry/clip';
import { findCrossings } from '../../domain/geometry/crossings';
import { widerThan } from '../../domain/geometry/measure';
import { noParts } from '../../domain/geometry/parts';
import { repairPolygon, tidyRing } from '../../domain/geometry/repair';
import { encloses } from '../../domain/geometry/rings';
import type { PolygonRings, Ring } from '../../domain/geometry/types';
import { InputError } from '../../domain/input-error';
import { count, truncate } from '../../domain/text';
import type { Layers, RawFeature, RawLayer } from '../format';
import { checkMatches } from '../limits';

export const INCLUDED_LAYER = 'INC';
const EXCLUDED_LAYER = 'EXC';

interface JobRing {
  name: string;
  line: number;
  kind?: string;
  ring: Ring;
}

const POSITION = /^([-+]?\d+(?:\.\d*)?)[\s,]+([-+]?\d+(?:\.\d*)?)$/;

function parseRings(text: string): JobRing[] {
  const rings: JobRing[] = [];
  let job = '';
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.replace('\x1a', '').trim();
    const [word = '', number = '', ...rest] = line.split(/\s+/);
    const keyword = word.toUpperCase();
    const [current, position] = [rings.at(-1), POSITION.exec(line)];
    if (line === '') continue;
    if (keyword === '.JOB') job = rest.join(' ') || `Job ${number}`;
    else if (keyword === '.VERSION') {
      if (number !== '1' && number !== '2') {
        throw new InputError(
          `it is a version ${number} job, and only versions 1 and 2 can be read`,
        );
      }
    } else if (keyword === '.POL') {
      const label = rest.join(' ') || number;
      const name = /^\d*$/.test(label) ? `${job} ${label}`.trim() : label;
      rings.push({ name, line: index + 1, ring: [] });
    } else if (current && !current.kind && (keyword === 'INC' || keyword === 'EXC')) {
      current.kind = keyword;
    } else if (current?.kind && position) {
      current.ring.push([Number(position[2]), Number(position[1])]);
    } else throw new InputError(`line ${index + 1} ("${truncate(line, 40)}") is not part of a job`);
  }
  checkEnding(text, rings);
  return rings.map((item) => {
    const ring = tidyRing(item.ring);
    if (ring.length >= 4) return { ...item, ring };
    throw new InputError(`the polygon at line ${item.line} has fewer than three points`);
  });
}

/** Jobs have no terminator. One that stops mid-line in an open ring, unlike the rest, is cut off. */
function checkEnding(text: string, rings: JobRing[]): void {
  const ring = rings.at(-1)?.ring ?? [];
  const isOpen = (path: Ring) => path[0]?.join() !== path.at(-1)?.join();
  const decimals = /\.(\d+)[\s,]+[-+]?\d+\.?(\d*)$/.exec(text.slice(-60));
  const brokenNumber = decimals?.[1]?.length !== decimals?.[2]?.length;
  const othersClosed = rings.length > 1 && !rings.slice(0, -1).some((item) => isOpen(item.ring));
  if (isOpen(ring) && (brokenNumber || othersClosed)) {
    throw new InputError('its last polygon is unfinished, so the file seems to be cut short');
  }
}

const feature = (name: string, polygons: PolygonRings[]): RawFeature => ({
  parts: { ...noParts(), polygons },
  properties: { name },
});

const valid = (ring: Ring) => repairPolygon([ring]).parts;
/** A strip this thin is shared where two rings were rounded along one edge. */
const HAIR_METRES = 0.2;

const isMoreThanHair = (polygons: PolygonRings[]) => widerThan(HAIR_METRES, polygons).length > 0;

/** An INC that follows an EXC and lies wholly inside it is an island, and is kept. */
function isCutBy(included: JobRing, excluded: JobRing): boolean {
  const mayBeIsland = excluded.line < included.line;
  if (findCrossings([included.ring, excluded.ring], { apart: true }).length === 0) {
    return (
      encloses(included.ring, excluded.ring) ||
      (!mayBeIsland && encloses(excluded.ring, included.ring))
    );
  }
  const [inside, outside] = [valid(included.ring), valid(excluded.ring)];
  if (mayBeIsland && !isMoreThanHair(difference(inside, outside))) return false;
  return isMoreThanHair(intersection(inside, outside));
}

/** An EXC ring is usually a hole in the INC before it, but it switches the spray off anywhere. */
function includedLayer(rings: JobRing[]): RawLayer {
  const excluded = rings.filter((item) => item.kind === EXCLUDED_LAYER);
  const near = indexByBox(excluded, (item) => boxOfPaths([item.ring]));
  const used = new Set<JobRing>();
  const features = rings
    .filter((item) => item.kind === INCLUDED_LAYER)
    .map((item) => {
      const { name, ring } = item;
      const cuts = near(boxOfPaths([ring])).filter((other) => isCutBy(item, other));
      for (const cut of cuts) used.add(cut);
      const holes = cuts.map((cut) => cut.ring);
      const plain = repairPolygon([ring, ...holes]);
      const covered = holes.some((hole) => encloses(hole, ring));
      if (holes.length === 0 || !(plain.repaired || covered))
        return feature(name, [[ring, ...holes]]);
      return feature(name, difference(valid(ring), holes.flatMap(valid)));
    });
  const apart = excluded.length - used.size;
  const notes = apart > 0 ? [`Left out ${count(apart, 'EXC ring')} that cut no INC ring.`] : [];
  return { features, crs: 'EPSG:4326', notes };
}

export function readJob(text: string): Layers {
  checkMatches('features', text, /\.POL\b/i);
  const rings = parseRings(text);
  const layers: Layers = new Map([[INCLUDED_LAYER, () => includedLayer(rings)]]);
  const excluded = rings.filter((item) => item.kind === EXCLUDED_LAYER);
  if (excluded.length > 0) {
    const features = excluded.map(({ name, ring }) => feature(name, [[ring]]));
    layers.set(EXCLUDED_LAYER, () => ({ features, crs: 'EPSG:4326', notes: [] }));
  }
  return layers;
}
