import { sql } from 'kysely';
import type { Product } from '../../../contract/treatments';
import { groupBy } from '../../../domain/arrays';
import type { Dose } from '../../../domain/checks/dose-lines';
import { growBox } from '../../../domain/geometry/box';
import { difference, toPolygons, union } from '../../../domain/geometry/clip';
import { grow } from '../../../domain/geometry/grow';
import { lengthMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import type { Box, Geometry, PolygonRings } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import { activePounds } from '../../../domain/stock/application';
import { GALLON, POUND } from '../../../domain/stock/conversion';
import { localDate } from '../../../domain/time';
import { fromAcres, METRES_PER_FOOT } from '../../../domain/units';
import { readArea } from '../../db/columns';
import { isOnDates, isOneOf } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { loggedCoverage } from '../missions/queries';
import { readConverter, readLabel } from '../materials/queries';
import { groundOf } from '../plans/ground';
import { groundAlong, plansTreatedIn, treatedGround } from '../plans/treated-ground';
import { readRouteShapes } from '../routes/queries';
import { SHAPE_THEN, sitesEverIn } from '../sites/former-shapes';

/** Gives the pounds of each ingredient in a rate of a product. Each label is read once. */
export function productReader(db: Db) {
  const read = async (id: number) => ({
    label: await readLabel(db, id),
    converter: await readConverter(db, id),
  });
  const known = new Map<number, Awaited<ReturnType<typeof read>>>();
  return async (materialId: number, rate: number | null, frozen?: Product['label']) => {
    const { label, converter } = known.get(materialId) ?? (await read(materialId));
    known.set(materialId, { label, converter });
    const amount = (unitId: number) => {
      const factor = converter.factor(label.unitId, unitId);
      return factor === null || rate === null ? null : rate * factor;
    };
    const amounts = { gallons: amount(GALLON), pounds: amount(POUND) };
    // A label that was entered only after the treatment still says what was in it.
    const strengths = frozen?.ingredients.length ? frozen.ingredients : label.ingredients;
    return {
      materialId,
      material: label.name,
      ingredients: strengths.map((one) => ({
        name: one.name,
        poundsPerAcre: activePounds(one, amounts),
      })),
    };
  };
}

/** A point or a line has no outline, so the acres that were treated are laid round it. */
function groundAround(geometry: Geometry, acres: number | null): PolygonRings[] {
  const parts = partsOf(geometry);
  if (parts.polygons.length > 0) return parts.polygons;
  const size = fromAcres(acres ?? 0);
  const metres =
    parts.lines.length > 0 ? size / lengthMetres(parts.lines) / 2 : Math.sqrt(size / Math.PI);
  return union(
    grow(parts, Math.max(1, metres)).flatMap((path) => toPolygons([path])),
    [],
  );
}

function selectApplied(db: Db) {
  return db
    .selectFrom('operations')
    .innerJoin('treatments', 'treatments.operationId', 'operations.id')
    .innerJoin('treatmentProducts', 'treatmentProducts.operationId', 'operations.id')
    .leftJoin('sites', 'sites.id', 'operations.siteId')
    .select(['operations.id', 'day', 'treatments.planId', 'treatments.acres', 'materialId', 'rate'])
    .select(['label', 'sites.name as site', SHAPE_THEN.as('geometry')])
    .where('deletedAt', 'is', null)
    .orderBy('treatmentProducts.id');
}
type Applied = Awaited<ReturnType<ReturnType<typeof selectApplied>['execute']>>[number];

/** The widest swath that a plan may have. */
const ROUTE_REACH_METRES = 5000 * METRES_PER_FOOT;

/** Plans that are done or coming, and those that a check has cleared to be scheduled. */
function plansNear(db: Db, box: Box) {
  const sitesNear = sql`select id from sites where ${touchesBox(db, 'sites', growBox(box, ROUTE_REACH_METRES))}`;
  return db
    .selectFrom('plans')
    .innerJoin('planAreas', 'planAreas.planId', 'plans.id')
    .select(['id', 'name', 'status', 'materialId', 'rate', 'scheduledAt', 'swathFeet', 'geometry'])
    .select(
      sql<number>`(select count(*) from plan_blocks where plan_id = plans.id and treated)`.as(
        'treatedCount',
      ),
    )
    .select(
      sql<number>`case when status in ('scheduled', 'partlyTreated') or status in ('draft', 'postponed')
        and exists (select 1 from spray_checks where outcome <> 'stopped'
          and spray_checks.postponements = plans.postponements
          and id = (select max(id) from spray_checks as latest where latest.plan_id = plans.id))
        then 1 else 0 end`.as('isComing'),
    )
    .where(
      sql<boolean>`id in (select plan_id from plan_blocks where block_id in (${sitesNear})
        union select plan_id from plan_routes where route_id in (${sitesNear})
        union ${plansTreatedIn(db, box)})`,
    )
    .orderBy('id');
}

/** Spray is taken to be on along all of a route that is yet to be driven. */
async function groundOfRoutes(db: Db, plan: { id: number; swathFeet: number | null }) {
  const where = sql<boolean>`sites.id in (select route_id from plan_routes where plan_id = ${plan.id})`;
  return groundAlong(groundOf([], await readRouteShapes(db, { where })).lines, plan.swathFeet);
}

interface Search {
  planId: number;
  box: Box;
  days: [string, string];
  timeZone: string;
}

/**
 * Everything else that is put on ground near a box. A plan counts over its logged coverage where it
 * has some, and over its planned area otherwise; at the rate of its treatment records, or else its own.
 */
export async function dosesNear(db: Db, { planId, box, days, timeZone }: Search): Promise<Dose[]> {
  const productOf = productReader(db);
  const doses: Dose[] = [];
  const addApplied = async (rows: Applied[], name: string, polygons: PolygonRings[]) => {
    for (const { day, materialId, rate, label } of rows) {
      const product = await productOf(materialId, rate, JSON.parse(label) as Product['label']);
      doses.push({ ...product, name, day, polygons });
    }
  };
  const plans = await plansNear(db, box)
    .where(
      sql<boolean>`(${isOnDates('scheduledAt', days, timeZone)} or id in (select plan_id from treatments
      join operations on operations.id = operation_id where ${isOnDates('startedAt', days, timeZone)}))`,
    )
    .execute();
  const ids = plans.map(({ id }) => id);
  const logs = groupBy(await loggedCoverage(db, ids), (log) => log.planId);
  const records = groupBy(
    await selectApplied(db).where(isOneOf('treatments.planId', ids)).execute(),
    (row) => row.planId,
  );

  for (const plan of plans) {
    const [own, applied] = [logs.get(plan.id) ?? [], records.get(plan.id) ?? []];
    const addPlanned = async (polygons: PolygonRings[], at = plan.scheduledAt) => {
      if (plan.materialId === null || !at) return;
      const product = await productOf(plan.materialId, plan.rate);
      doses.push({ ...product, name: plan.name, day: localDate(at, timeZone), polygons });
    };
    // The logs of one sortie are one dose. Two sorties over the same ground are two.
    for (const files of groupBy(own, (log) => log.treatmentId ?? -log.fileId).values()) {
      const polygons = files.flatMap(({ geometry }) => geometry.coordinates);
      const rows = applied.filter(({ id }) => id === files[0]?.treatmentId);
      if (rows.length > 0) await addApplied(rows, `${plan.name} (logged)`, polygons);
      else await addPlanned(polygons, files[0]?.startedAt ?? plan.scheduledAt);
    }
    // Of the plan being checked, only what it has already flown is another dose.
    if (plan.id === planId) continue;
    const unlogged = applied.filter(({ id }) => !own.some(({ treatmentId }) => treatmentId === id));
    const flown = own.flatMap(({ geometry }) => geometry.coordinates);
    const done = plan.treatedCount + unlogged.length > 0 ? await treatedGround(db, plan.id) : [];
    const coming = async () => [
      ...readArea(plan.geometry).coordinates,
      ...(await groundOfRoutes(db, plan)),
    ];
    const due = plan.isComing > 0 ? union(done, await coming()) : done;
    if (own.length > 0 && unlogged.length === 0 && plan.status === 'completed') continue;
    const rest = own.length > 0 ? difference(due, flown) : due;
    // Sorties without logs are taken to have shared the ground, so each product counts once, at its highest rate.
    const highest = [...groupBy(unlogged, (row) => row.materialId).values()].map((rows) =>
      rows.reduce((a, b) => ((b.rate ?? Infinity) > (a.rate ?? Infinity) ? b : a)),
    );
    if (highest.length > 0) await addApplied(highest, plan.name, rest);
    else await addPlanned(rest);
  }

  const atSites = await selectApplied(db)
    .where('treatments.planId', 'is', null)
    .where(isOnDates('operations.startedAt', days, timeZone))
    .where(sql<boolean>`operations.site_id in (${sitesEverIn(db, box)})`)
    .execute();
  for (const row of atSites)
    if (row.geometry)
      await addApplied([row], row.site ?? '', groundAround(fromWkb(row.geometry), row.acres));
  return doses.filter(({ polygons }) => polygons.length > 0);
}
