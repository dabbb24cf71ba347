import { ClipType } from 'clipper2-ts';
import type { Analysis, MissionFile, MissionPreview } from '../../../contract/missions';
import { boxOfPaths } from '../../../domain/geometry/box';
import { clipPaths, difference, toPolygons, union } from '../../../domain/geometry/clip';
import { squareMetres } from '../../../domain/geometry/measure';
import { multiLine, multiPolygon, partsOf } from '../../../domain/geometry/parts';
import type { Box, PolygonRings } from '../../../domain/geometry/types';
import { fromWkb, toWkb } from '../../../domain/geometry/wkb';
import { InputError } from '../../../domain/input-error';
import { asApplied, offWindGround, type WindRange } from '../../../domain/missions/as-applied';
import type { MissionSource } from '../../../domain/missions/choices';
import { type Fix, sprayedRuns } from '../../../domain/missions/fixes';
import { gapsIn } from '../../../domain/missions/gaps';
import { summariseLog } from '../../../domain/missions/log-summary';
import { fixesOf, packTrack, unpackTrack } from '../../../domain/missions/packing';
import { simplify } from '../../../domain/missions/simplify';
import { swathsOf } from '../../../domain/missions/swaths';
import { nameSome } from '../../../domain/text';
import { type Exclusion, indexExclusions } from '../../../domain/treatment/exclusions';
import type { SourceFile } from '../../../formats/format';
import { type LogOptions, readLog } from '../../../formats/missions/read-log';
import { readPolygons } from '../../../formats/read-polygons';
import { defineTask } from '../../services/task';

export interface MissionJob {
  file: SourceFile;
  source: MissionSource;
  options: LogOptions;
  /** The one that was typed, and the plan's for a log that gives none. */
  swathFeet: number | null;
  usualSwathFeet: number | null;
}

async function open(job: MissionJob) {
  const { fixes, unmapped, fluidOunces, ...read } = await readLog(job.file, job.options);
  const swathFeet = job.swathFeet ?? read.swathFeet ?? job.usualSwathFeet;
  const log = summariseLog(fixes, swathFeet ?? 0, read.choices.ounces);
  let refusal = swathFeet && swathFeet <= 5000 ? null : 'Please enter the swath.';
  if (unmapped.length > 0) refusal = `Please choose the column for: ${nameSome(unmapped)}.`;
  log.fluidOunces ??= fluidOunces;
  return { ...read, fixes, swathFeet, log, refusal };
}

/** About two metres. */
const PREVIEW_DEGREES = 2e-5;
const linesOf = (runs: Fix[][]) =>
  multiLine(
    runs.map((run) =>
      simplify(
        run.map(({ position }) => position),
        PREVIEW_DEGREES,
      ),
    ),
  );

export const previewMission = defineTask(
  'previewMission',
  async (job: MissionJob, report): Promise<MissionPreview> => {
    report({ stage: 'Reading', fraction: 0.3 });
    if (job.source === 'drift') {
      const { polygons, notes } = readPolygons(job.file);
      const noLog = { choices: null, swathFeet: null, log: null, refusal: null };
      const noLines = { sprayOn: multiLine([]), sprayOff: multiLine([]) };
      const noColumns = { headers: [], otherHeaders: [], sprayValues: [] };
      return { ...noLog, ...noLines, ...noColumns, notes, drift: multiPolygon(polygons) };
    }
    const { fixes, ...read } = await open(job);
    return {
      ...read,
      sprayOn: linesOf(sprayedRuns(fixes)),
      sprayOff: linesOf(sprayedRuns(fixes.map((fix) => ({ ...fix, spray: !fix.spray })))),
      drift: multiPolygon([]),
    };
  },
);

/** Geometry crosses between threads as bytes, which cost the server's thread nothing to take. */
const packed = (polygons: PolygonRings[]) => toWkb(multiPolygon(polygons));
const unpacked = (wkb: Uint8Array) => partsOf(fromWkb(wkb)).polygons;
const groundOf = (polygons: PolygonRings[], twice: PolygonRings[] = []) => ({
  squareMetres: squareMetres(polygons),
  geometry: packed(polygons),
  twice: packed(twice),
});

export const readMission = defineTask('readMission', async (job: MissionJob, report) => {
  report({ stage: 'Reading', fraction: 0.15 });
  if (job.source === 'drift') {
    const { polygons, notes } = readPolygons(job.file);
    const noLog = { log: null as MissionFile['log'], choices: {}, swathFeet: null, track: null };
    return { ...noLog, notes, box: boxOfPaths(polygons.flat()), ground: groundOf(union(polygons)) };
  }
  const { fixes, swathFeet, refusal, log, choices, notes, otherHeaders } = await open(job);
  if (refusal !== null || swathFeet === null) throw new InputError(refusal ?? '');
  report({ stage: 'Widening the swaths', fraction: 0.4 });
  const swaths = swathsOf(sprayedRuns(fixes), swathFeet);
  const sprayed = swaths.sprayed();
  report({ stage: 'Finding overlaps', fraction: 0.6 });
  return {
    ...{ log, choices, swathFeet, notes, track: packTrack(fixes, otherHeaders) },
    box: boxOfPaths(sprayed.length > 0 ? sprayed.flat() : [fixes.map((fix) => fix.position)]),
    ground: groundOf(sprayed, swaths.twice()),
  };
});

export interface AnalysisJob extends Pick<Analysis, 'basis' | 'windNote'> {
  /** A log comes with its track only if some of its wind lies outside the range. */
  files: {
    source: MissionSource;
    swathFeet: number | null;
    geometry: Uint8Array;
    twice: Uint8Array;
    track: Uint8Array | null;
  }[];
  blocks: { id: number; name: string; polygons: PolygonRings[] }[];
  exclusions: Exclusion[];
  wind: WindRange;
}

/** Gives the analysis as JSON, which is how it is stored. */
export const analysePlan = defineTask('analysePlan', (job: AnalysisJob, report) => {
  report({ stage: 'Comparing with the plan', fraction: 0.8 });
  const { files, blocks, exclusions, wind, basis, windNote } = job;
  const logs = files
    .filter(({ source }) => source !== 'drift')
    .map(({ geometry, twice, track, swathFeet }) => ({
      sprayed: unpacked(geometry),
      twice: unpacked(twice),
      offWind: track ? offWindGround(fixesOf(unpackTrack(track)), swathFeet ?? 0, wind) : [],
    }));
  const drift = files.flatMap((file) => (file.source === 'drift' ? unpacked(file.geometry) : []));
  const analysis: Analysis = {
    ...asApplied({ logs, drift, blocks, exclusions }),
    ...{ basis, windNote, exclusions },
    outlines: multiPolygon(blocks.flatMap(({ polygons }) => polygons)),
  };
  return { breaches: analysis.breaches, json: JSON.stringify(analysis) };
});

export const findGaps = defineTask(
  'findGaps',
  ({ blocks, missed }: { blocks: PolygonRings[][]; missed: PolygonRings[] }) => {
    let left = missed;
    return blocks.map((block) => {
      const gaps = gapsIn(block, left);
      // Where blocks overlap, the ground goes to the first.
      left = difference(left, block);
      return gaps;
    });
  },
);

/** The exclusions that reach into a box, and their buffers. */
export const bufferExclusions = defineTask(
  'bufferExclusions',
  ({ exclusions, box }: { exclusions: Exclusion[]; box: Box }) => {
    const near = indexExclusions(exclusions, box)(box);
    return {
      exclusions: near.map(({ exclusion }) => exclusion),
      buffers: near.flatMap(({ exclusion, paths }) =>
        exclusion.bufferFeet > 0
          ? [{ geometry: multiPolygon(toPolygons(clipPaths(ClipType.Union, paths(), []))) }]
          : [],
      ),
    };
  },
);
