import { sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import { gapFrom } from '../../../domain/geometry/gap';
import { type Parts, partsOf, pathsOf } from '../../../domain/geometry/parts';
import type { Geometry } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import type { TreatmentKind } from '../../../domain/rules/plans';
import { requestNumber } from '../../../domain/rules/service-requests';
import { fail, type Finding, pass } from '../../../domain/rules/spray-checks';
import { count } from '../../../domain/text';
import { addDays, formatDay, localDate } from '../../../domain/time';
import { formatFeet, formatNumber, METRES_PER_FOOT } from '../../../domain/units';
import { isOnDates } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { nameIn } from '../../records/names';
import { isAboveThreshold } from '../traps/queries';

/** Larvae stay in their water, so only a dip in the blocks or at their edge counts. */
const LARVAL_FEET = 300;
const MOST_LISTED = 15;

interface Evidence {
  day: string;
  text: string;
  geometry: Geometry;
}

const pointOf = (row: { longitude: number | null; latitude: number | null }): Geometry => ({
  type: 'Point',
  coordinates: [row.longitude ?? 0, row.latitude ?? 0],
});

/** The findings of each kind in a box and a span of days. */
function findings(db: Db, ground: Parts, feet: number, days: [string, string], settings: Settings) {
  const box = growBox(boxOfPaths(pathsOf(ground)), feet * METRES_PER_FOOT);
  const isInBox = sql<boolean>`longitude between ${box[0]} and ${box[2]}
    and latitude between ${box[1]} and ${box[3]}`;
  const atSites = db
    .selectFrom('operations')
    .innerJoin('sites', 'sites.id', 'operations.siteId')
    .select(['day', 'sites.name', 'sites.geometry'])
    .where('deletedAt', 'is', null)
    .where(isOnDates('operations.startedAt', days, settings.TIME_ZONE))
    .where(touchesBox(db, 'sites', box));
  const placed = <Row extends { day: string | null; geometry: Uint8Array }>(
    rows: Row[],
    say: (row: Row) => string,
  ) =>
    rows.map((row): Evidence => ({
      day: row.day ?? '',
      text: say(row),
      geometry: fromWkb(row.geometry),
    }));
  return {
    async larvae() {
      const rows = await atSites
        .innerJoin('larvalInspections', 'larvalInspections.operationId', 'operations.id')
        .select(['perDip', 'positiveDips', 'positiveContainers', 'condition'])
        .execute();
      const hasLarvae = (row: (typeof rows)[number]) =>
        [row.perDip, row.positiveDips, row.positiveContainers].some((figure) => (figure ?? 0) > 0);
      return placed(
        rows.filter((row) => hasLarvae(row) || row.condition === 'flooded'),
        (row) =>
          `${row.perDip ? `${formatNumber(row.perDip, 1)} larvae a dip` : hasLarvae(row) ? 'larvae' : 'flooding'} at ${row.name}`,
      );
    },
    async landings() {
      const rows = await atSites
        .innerJoin('landingRates', 'landingRates.operationId', 'operations.id')
        .select('perMinute')
        .where('perMinute', '>=', settings.EVIDENCE_LANDINGS)
        .execute();
      return placed(
        rows,
        (row) => `${formatNumber(row.perMinute, 1)} landings a minute at ${row.name}`,
      );
    },
    async traps() {
      const rows = await db
        .selectFrom('trapCollections')
        .innerJoin('sites', 'sites.id', 'trapCollections.siteId')
        .select(['collectedOn as day', 'sites.name', 'sites.geometry', 'females', 'trapNights'])
        .where((eb) => eb.between('collectedOn', ...days))
        .where(touchesBox(db, 'sites', box))
        .where(isAboveThreshold(settings))
        .execute();
      return placed(
        rows,
        (row) =>
          `${formatNumber((row.females ?? 0) / row.trapNights, 1)} females a trap-night at ${row.name}`,
      );
    },
    async positives(): Promise<Evidence[]> {
      const rows = await db
        .selectFrom('positiveResponses')
        .innerJoin('samples', 'samples.id', 'sampleId')
        .select(['testedOn as day', 'samples.name', 'longitude', 'latitude'])
        .select(nameIn<string>('pathogens', 'pathogenId').as('pathogen'))
        .where('positiveResponses.status', '<>', 'withdrawn')
        .where((eb) => eb.between('testedOn', ...days))
        .where(isInBox)
        .execute();
      return rows.map((row) => ({
        ...row,
        text: `${row.pathogen} in ${row.name}`,
        geometry: pointOf(row),
      }));
    },
    async requests(): Promise<Evidence[]> {
      const rows = await db
        .selectFrom('serviceRequests')
        .select(['id', 'receivedAt', 'longitude', 'latitude'])
        .where('stage', 'in', ['open', 'review', 'closed'])
        .where('isUrgent', '=', false)
        .where(isOnDates('receivedAt', days, settings.TIME_ZONE))
        .where(isInBox)
        .where(
          sql<boolean>`exists (select 1 from operations
            where service_request_id = service_requests.id and deleted_at is null)`,
        )
        .execute();
      return rows.map((row) => ({
        day: localDate(row.receivedAt, settings.TIME_ZONE),
        text: `${requestNumber(row)}, visited`,
        geometry: pointOf(row),
      }));
    },
  };
}

export async function surveillanceLine(
  db: Db,
  { kind, ground, day }: { kind: TreatmentKind; ground: Parts; day: string },
  settings: Settings,
): Promise<Finding> {
  const feet = kind === 'larvicide' ? LARVAL_FEET : settings.EVIDENCE_FEET;
  const find = findings(db, ground, feet, [addDays(day, -settings.EVIDENCE_DAYS), day], settings);
  const gapTo = gapFrom(ground);
  const near = (all: Evidence[]) =>
    all
      .filter(({ geometry }) => gapTo(partsOf(geometry), feet * METRES_PER_FOOT) !== null)
      .sort((a, b) => b.day.localeCompare(a.day));
  const requests = kind === 'adulticide' ? near(await find.requests()) : [];
  const found =
    kind === 'larvicide'
      ? near(await find.larvae())
      : [
          ...near(await find.positives()),
          ...near(await find.traps()),
          ...near(await find.landings()),
          ...(requests.length >= settings.EVIDENCE_REQUESTS ? requests : []),
        ];
  const reach = `within ${formatFeet(feet)} in the ${count(settings.EVIDENCE_DAYS, 'day')} before`;
  if (found.length === 0)
    return fail(
      kind === 'larvicide'
        ? `No inspection found larvae or flooding ${reach}.`
        : `There is no positive result, no trap or landing rate over its threshold, and fewer than ${count(settings.EVIDENCE_REQUESTS, 'visited request')} ${reach}.`,
    );
  const details = found
    .slice(0, MOST_LISTED)
    .map((one) => `${formatDay(one.day, settings)}: ${one.text}`);
  return pass(`Justified by ${count(found.length, 'finding')} ${reach}.`, details);
}
