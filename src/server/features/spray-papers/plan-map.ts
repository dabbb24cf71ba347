import type { BasemapKind } from '../../../contract/basemap';
import type { Analysis } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { boxAround, boxOf, centreOf, growBox, indexByBox } from '../../../domain/geometry/box';
import { distanceMetres } from '../../../domain/geometry/measure';
import { multiPolygon } from '../../../domain/geometry/parts';
import type { Box } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import { COVERAGE_LOOKS, COVERAGE_PARTS } from '../../../domain/missions/looks';
import { isFlightPath } from '../../../domain/missions/wording';
import {
  METHOD_LABELS,
  PLAN_STATUS_LABELS,
  TREATMENT_KIND_LABELS,
} from '../../../domain/rules/plans';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatDateTime } from '../../../domain/time';
import { formatFeet, formatNumber } from '../../../domain/units';
import { namedAt, type PaperLayer, type PaperMap } from '../../../formats/papers/map';
import { paperTable } from '../../../formats/papers/tables';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import type { Caller } from '../../http/endpoint';
import { readBasemap } from '../basemap/routes';
import { isPublished } from '../imports/queries';
import { groundOfPlan } from '../missions/analysis';
import { bufferExclusions } from '../missions/tasks';
import { readSettings } from '../settings/queries';

const [RED, ROUTE, INK] = ['#e03131', '#6e599f', '#1f2428'];
/** A pilot turns well outside the blocks, so towers and wires are shown this far around them. */
const TURNING_METRES = 500;

/** The district's own water and streets around a box, for under any paper map. */
export async function backdropOf(db: Db, box: Box): Promise<PaperLayer[]> {
  const around = growBox(box, 500 + distanceMetres([box[0], box[1]], [box[2], box[3]]));
  const near = indexByBox(await readBasemap({ db }), ({ geometry }) => boxOf(geometry))(around);
  const of = (kind: BasemapKind) =>
    near.flatMap(({ geometry, properties }) => (properties.kind === kind ? [{ geometry }] : []));
  return [
    { isBackdrop: true, shapes: of('water'), fill: '#dbeaf5', line: '#b5d0e6' },
    { isBackdrop: true, shapes: of('canal'), line: '#b5d0e6', width: 1.4 },
    { isBackdrop: true, shapes: of('highway'), line: '#b8bec4', width: 1.4 },
    { isBackdrop: true, shapes: of('street'), line: '#ced4da', width: 0.6 },
  ];
}

async function obstructionsIn(db: Db, box: Box) {
  const rows = await db
    .selectFrom('sites')
    .innerJoin('siteTypes', 'siteTypes.id', 'siteTypeId')
    .select(['sites.name', 'heightFeet', 'geometry'])
    .where('isObstruction', '=', true)
    .where('sites.active', '=', true)
    .where(isPublished('sites'))
    .where(touchesBox(db, 'sites', box))
    .orderBy('sites.sortKey')
    .execute();
  return rows.map((row) => ({ ...row, geometry: fromWkb(row.geometry) }));
}

const coverageLayers = (analyses: Analysis[]): PaperLayer[] =>
  COVERAGE_PARTS.map((part) => {
    const { label, colour, opacity, dashed } = COVERAGE_LOOKS[part];
    const isPath = part === 'covered' && analyses.some(({ basis }) => isFlightPath(basis));
    return {
      ...{
        label: isPath ? 'Flight path' : label,
        fill: colour,
        line: colour,
        width: 0.3,
        opacity,
        dashed,
      },
      shapes: analyses.flatMap(({ shapes }) =>
        shapes[part].coordinates.length > 0 ? [{ geometry: shapes[part] }] : [],
      ),
    };
  });

const heightOf = ({ heightFeet }: { heightFeet: number | null }) =>
  heightFeet === null ? 'Not known' : formatFeet(heightFeet);
/**
 * The map of some plans, and the tables that go under it, all as parts for `paperFile`. A plan that
 * is given with its analysis is drawn as it was sprayed, and any other as it is to be.
 */
export async function planMap(
  { db, compute, now }: Pick<Caller, 'db' | 'compute' | 'now'>,
  given: { plan: Plan; analysis: Analysis | null }[],
  height = 430,
) {
  const grounds = [];
  for (const { plan, analysis } of given) {
    const ground = await groundOfPlan(db, plan, now);
    grounds.push({ ...ground, exclusions: analysis?.exclusions ?? ground.exclusions });
  }
  const [plans, analyses] = [
    given.map(({ plan }) => plan),
    given.flatMap(({ analysis }) => analysis ?? []),
  ];
  const blocks = grounds
    .flatMap((ground) => ground.blocks)
    .map(({ name, polygons }) => ({ name, geometry: multiPolygon(polygons) }));
  const routes = plans.flatMap((plan) => plan.routes).map(({ geometry }) => ({ geometry }));
  const coverage = coverageLayers(analyses);
  const own = boxAround(
    [...blocks, ...routes, ...coverage.flatMap(({ shapes }) => shapes)].map(({ geometry }) =>
      boxOf(geometry),
    ),
  );
  const obstructions = await obstructionsIn(db, growBox(own, TURNING_METRES));
  const towers = obstructions.filter(({ geometry }) => geometry.type === 'Point');
  const box = boxAround([own, ...towers.map(({ geometry }) => boxOf(geometry))]);
  const all = grounds.flatMap((ground) => ground.exclusions);
  const distinct = [
    ...new Map(
      all.map((one) => [[one.name, one.bufferFeet, boxOf(one.geometry)].join(), one]),
    ).values(),
  ];
  const { exclusions, buffers } = await compute(bufferExclusions, {
    exclusions: distinct,
    box: growBox(box, 100),
  });

  const marked = (list: typeof obstructions) =>
    list.map((one) => ({
      ...one,
      name: one.heightFeet === null ? one.name : `${heightOf(one)}: ${one.name}`,
    }));
  const planned = given.flatMap(({ plan, analysis }) =>
    analysis ? [] : [{ geometry: plan.geometry }],
  );
  const map: PaperMap = {
    box,
    height,
    layers: [
      ...(await backdropOf(db, box)),
      { label: 'Area to treat', shapes: planned, fill: '#f7ae89', opacity: 0.65, line: '#0ec1ee' },
      {
        label: 'Buffer',
        shapes: buffers,
        fill: RED,
        opacity: 0.15,
        line: RED,
        width: 0.4,
        dashed: true,
      },
      ...coverage,
      { label: 'Block', shapes: blocks, line: '#c15e2c', width: 1.1 },
      { label: 'Route', shapes: routes, line: ROUTE, width: 1.2 },
      {
        label: 'Exclusion: do not spray',
        shapes: exclusions,
        fill: RED,
        opacity: 0.3,
        line: RED,
        width: 1,
      },
      {
        label: 'Wire or other obstruction',
        shapes: marked(obstructions.filter((one) => !towers.includes(one))),
        line: INK,
        width: 1.3,
        dashed: true,
      },
      {
        label: 'Tower or other obstruction',
        shapes: marked(towers),
        fill: INK,
        marker: 'triangle',
      },
    ],
  };
  const clock = await readSettings(db);
  const placeOf = ({ geometry }: (typeof obstructions)[number] | (typeof exclusions)[number]) =>
    namedAt(geometry, centreOf(box))
      .toReversed()
      .map((degrees) => degrees.toFixed(5))
      .join(', ');
  const tables = [
    paperTable(
      'Plans',
      ['Plan', 'Status', 'Scheduled', 'Work', 'Product', '#Acres'],
      plans.map((plan) => [
        plan.name,
        PLAN_STATUS_LABELS[plan.status],
        plan.scheduledAt ? formatDateTime(plan.scheduledAt, clock) : 'Not yet',
        `${TREATMENT_KIND_LABELS[plan.kind]}, ${METHOD_LABELS[plan.method]}`,
        [plan.material, plan.rate && formatQuantity(plan.rate, `${plan.rateUnit}/ac`)]
          .filter(Boolean)
          .join(', '),
        formatNumber(plan.acres, 1),
      ]),
    ),
    paperTable(
      'Exclusions',
      ['Exclusion', '#Buffer', 'Position'],
      exclusions.map((one) => [one.name, formatFeet(one.bufferFeet), placeOf(one)]),
    ),
    paperTable(
      'Obstructions',
      ['Obstruction', '#Height', 'Position'],
      obstructions.map((one) => [one.name, heightOf(one), placeOf(one)]),
    ),
  ];
  return { map, tables: tables.filter(({ rows }) => rows.length > 0) };
}
