import { parse } from 'node:path';
import { InputError } from '../domain/input-error';
import { asApplied, offWindGround } from '../domain/missions/as-applied';
import type { LogChoices } from '../domain/missions/choices';
import { sprayedRuns } from '../domain/missions/fixes';
import { summariseLog } from '../domain/missions/log-summary';
import { swathsOf } from '../domain/missions/swaths';
import {
  BASIS_NOTES,
  basisOf,
  coverageFacts,
  describeBreach,
  logFacts,
} from '../domain/missions/wording';
import { nameSome } from '../domain/text';
import { isDay, isTimeZone, localDate, toWallClock } from '../domain/time';
import { convert, readExclusions } from '../formats/convert';
import { type LogOptions, readLog } from '../formats/missions/read-log';
import { readGis } from '../formats/read-gis';
import { readPolygons } from '../formats/read-polygons';
import { formatOf } from './convert-file';
import { checkNotRead, readSource, writeWhole } from './files';

export interface MissionOptions extends Omit<LogOptions, 'day' | 'mostGapSeconds'> {
  swathFt?: number;
  blocks?: string[];
  exclude?: string[];
  drift?: string[];
  bufferFt: number;
  minWindMph?: number;
  maxWindMph?: number;
  aerialAdulticide?: true;
  map?: LogChoices['mapping'];
  sprayOn?: string;
  allSprayed?: true;
  date?: string;
  maxGapS: number;
  output?: string;
}

async function readChosenLog(path: string, options: MissionOptions) {
  const { timeZone, map: column = {} } = options;
  if (!isTimeZone(timeZone))
    throw new InputError(`${timeZone} is not a time zone, such as America/Chicago or UTC.`);
  const day = options.date ?? localDate(new Date().toISOString(), timeZone);
  if (!isDay(day)) throw new InputError(`${day} is not a date, such as 2026-07-14.`);
  const log = await readLog(readSource(path), {
    ...options,
    day,
    mapping: column,
    mostGapSeconds: options.maxGapS,
    onValues: options.sprayOn?.split(',').map((value) => value.trim()),
    isAllSprayed: options.allSprayed,
  });
  const headers = `its columns are ${nameSome(log.headers, 12)}`;
  const plain = (header: string) => header.toLowerCase();
  const absent = Object.values(column).find(
    (one) => one && !log.headers.map(plain).includes(plain(one)),
  );
  if (absent) throw new InputError(`Cannot read ${path}: it has no column ${absent}; ${headers}.`);
  if (log.unmapped.length > 0)
    throw new InputError(
      `Cannot read ${path}: no column is known for ${nameSome(log.unmapped.map(plain))}; ${headers}; name one with --map.`,
    );
  return log;
}

export async function reportMission(path: string, options: MissionOptions) {
  const { blocks = [], exclude = [], drift = [], output } = options;
  checkNotRead(output, [path, ...blocks, ...exclude, ...drift]);
  if (output && formatOf(output) === 'job')
    throw new InputError(
      `Cannot write ${output}: a job file would be flown, and this is a record.`,
    );
  const { fixes, choices, notes: warnings, ...log } = await readChosenLog(path, options);
  const swathFeet = options.swathFt ?? log.swathFeet;
  if (!swathFeet)
    throw new InputError(`${path} does not give its swath, so give it with --swath-ft.`);
  const noting = <T extends { notes: string[] }>(file: string, read: T) => {
    warnings.push(...read.notes.map((note) => `${parse(file).base}: ${note}`));
    return read;
  };
  const polygonsIn = (file: string) => noting(file, readPolygons(readSource(file))).polygons;
  const wind = {
    leastWindMph: options.minWindMph ?? null,
    mostWindMph: options.maxWindMph ?? null,
  };
  const summary = summariseLog(fixes, swathFeet, choices.ounces);
  if ((wind.leastWindMph ?? wind.mostWindMph) !== null && !summary.windMph)
    warnings.push('The log gives no wind, so the wind was not checked.');
  const swaths = swathsOf(sprayedRuns(fixes), swathFeet);
  const { figures, shapes, breaches } = asApplied({
    logs: [
      {
        sprayed: swaths.sprayed(),
        twice: swaths.twice(),
        offWind: offWindGround(fixes, swathFeet, wind),
      },
    ],
    drift: drift.flatMap(polygonsIn),
    blocks: blocks.map((file) => ({ polygons: polygonsIn(file) })),
    exclusions: exclude.flatMap((file) =>
      readExclusions(
        noting(file, readGis(readSource(file), { allLayers: true })),
        options.bufferFt,
      ),
    ),
  });
  if (output) {
    const features = Object.entries(shapes).flatMap(([name, geometry]) =>
      geometry.coordinates.length > 0 ? [{ geometry, properties: { name } }] : [],
    );
    if (features.length === 0) throw new InputError(`Cannot write ${output}: nothing was sprayed.`);
    writeWhole(
      output,
      noting(output, convert(features, [], formatOf(output), { name: parse(path).name })).bytes,
    );
  }
  return {
    swathFeet,
    ...summary,
    fluidOunces: summary.fluidOunces ?? log.fluidOunces,
    ...figures,
    basis: basisOf(options.aerialAdulticide ?? false, summary.hasOffset, drift.length > 0),
    breaches,
    warnings,
  };
}

export function describeMission(
  report: Awaited<ReturnType<typeof reportMission>>,
  { timeZone }: MissionOptions,
): string {
  const facts = {
    ...logFacts(report, (instant) => toWallClock(instant, timeZone)),
    ...coverageFacts(report),
  };
  return [
    ...Object.entries(facts).flatMap(([label, value]) => (value ? label.padEnd(24) + value : [])),
    '',
    BASIS_NOTES[report.basis],
    ...report.breaches.map((breach) => `Breach: ${describeBreach(breach)}`),
  ].join('\n');
}
