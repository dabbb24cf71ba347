import { leastBufferFeet } from '../../../contract/settings';
import { REGISTRY_NAME, type TreatmentSource } from '../../../contract/treatment-area';
import { boxAround } from '../../../domain/geometry/box';
import { difference } from '../../../domain/geometry/clip';
import type { PolygonRings } from '../../../domain/geometry/types';
import type { TreatmentDays } from '../../../domain/rules/no-spray';
import type { Method, TreatmentKind } from '../../../domain/rules/plans';
import { DRIFT_METRES } from '../../../domain/treatment/treatment-area';
import { toFeet } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { sha256 } from '../../records/files';
import { allFound } from '../../records/refusal';
import { readBlockShapes } from '../blocks/queries';
import { entriesNear } from '../no-spray/queries';
import { exclusionsNear } from '../overlays/queries';
import { readRouteShapes } from '../routes/queries';
import { readSettings } from '../settings/queries';
import { groundOf } from './ground';

export interface Treatment {
  blockIds: number[];
  routeIds: number[];
  /** Ground that has had its dose, even where another of the blocks covers it. */
  treatedBlockIds?: number[];
  kind: TreatmentKind;
  method: Method;
  swathFeet: number | null;
  /** The export's own buffer. A plan has none. */
  bufferFeet: number;
  /** Decides which entries of the registry are in force. */
  days: TreatmentDays;
  /** Work that has no plan gives no notice, so no emergency suspends an opt-out for it. */
  keepsOptOuts?: boolean;
}

/** An overlay's shape never changes, but an entry can be moved. */
export const fingerprint = (exclusion: TreatmentSource['exclusions'][number]) => [
  exclusion.id,
  exclusion.bufferFeet,
  exclusion.overlayId ?? exclusion.geometry,
];

/** Everything that a worker needs to work out a treatment area, read in one place for all. */
export async function gatherTreatment(db: Db, treatment: Treatment) {
  const { blockIds, routeIds, bufferFeet, days, kind } = treatment;
  const swathFeet = treatment.swathFeet ?? 0;
  const least = leastBufferFeet(await readSettings(db), treatment.method);
  const blocks = allFound(
    await readBlockShapes(db, { ids: blockIds }),
    blockIds,
    'blockIds',
    'block',
  );
  const routes = allFound(
    await readRouteShapes(db, { ids: routeIds }),
    routeIds,
    'routeIds',
    'route',
  );
  const sites = [...blocks, ...routes];
  const reach = Math.max(least, bufferFeet) + swathFeet;
  const found =
    sites.length > 0
      ? await exclusionsNear(db, boxAround(sites.map((site) => site.box)), reach)
      : [];
  const moreFeet = reach + toFeet(DRIFT_METRES);
  const near = await entriesNear(db, { days, kind, ground: groundOf(blocks, routes), moreFeet });
  const entries = near
    .filter((entry) => entry.doNotSpray && (!entry.suspendedBy || treatment.keepsOptOuts))
    .filter((entry) => entry.distanceFeet <= entry.bufferFeet + moreFeet)
    .map(({ id, name, geometry, bufferFeet: feet }) => ({
      id,
      name,
      geometry,
      bufferFeet: feet,
      overlayId: null,
      overlayName: REGISTRY_NAME,
    }));
  const exclusions = [...found, ...entries].map((item) => ({
    ...item,
    bufferFeet: Math.max(item.bufferFeet, least),
  }));
  const treated = (await readBlockShapes(db, { ids: treatment.treatedBlockIds ?? [] })).flatMap(
    ({ geometry }) => geometry.coordinates,
  );
  const untreated = (polygons: PolygonRings[]) =>
    treated.length > 0 ? difference(polygons, treated) : polygons;
  const shaping = [
    sites.map(({ id, geometry }) => [id, geometry]),
    treated,
    exclusions.map(fingerprint),
    [treatment.kind, swathFeet, bufferFeet],
  ];
  return {
    blocks: blocks.map(({ geometry, ...block }) => ({
      ...block,
      polygons: untreated(geometry.coordinates),
    })),
    routes: routes.map(({ geometry, ...route }) => ({ ...route, lines: geometry.coordinates })),
    exclusions,
    swathFeet,
    bufferFeet,
    isAdulticide: treatment.kind === 'adulticide',
    basis: sha256(JSON.stringify(shaping)),
  };
}

export type TreatmentJob = Awaited<ReturnType<typeof gatherTreatment>>;
