import { sql } from 'kysely';
import { MOST_REPORT_ROWS } from '../../../contract/reports';
import { groupBy, sum, unique } from '../../../domain/arrays';
import { fromMillionths } from '../../../domain/stock/quantity';
import { formatNumber } from '../../../domain/units';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { matchesOperationFilters } from '../operations/queries';
import { type Place, readPlacer } from './places';
import { readProductUnits } from './product-units';
import { type Asked, amount, figure, type Group, linkTo, tally, words } from './report';

/** The treatments beneath every report of product use, read in one way so that they agree. */

const selectAsked = (db: Db, { from, to, treatmentKinds, methods }: Asked) =>
  db
    .selectFrom('operations')
    .innerJoin('treatments', 'treatments.operationId', 'operations.id')
    .where('operations.kind', '=', 'treatment')
    .where(matchesOperationFilters({ from, to }))
    .where(isOneOf('treatmentKind', treatmentKinds))
    .where(isOneOf('method', methods));

async function readTreatments(db: Db, asked: Asked) {
  const treatments = await selectAsked(db, asked)
    .leftJoin('sites', 'sites.id', 'operations.siteId')
    .leftJoin('serviceRequests as requests', 'requests.id', 'operations.serviceRequestId')
    .select(['operations.id', 'day', 'startedAt', 'endedAt', 'operations.siteId', 'planId'])
    .select(['treatmentKind', 'method', 'target', 'treatments.acres', 'applicator'])
    .select(['licenceNumber', 'windMph', 'windFrom', 'fahrenheit', 'justification'])
    .select(['offLabelReason', 'stockPlaceId', 'usesOwnProduct'])
    .select([
      sql<string | null>`coalesce(sites.name, ${nameIn('plans', 'planId')}, requests.name,
        operations.place_name)`.as('place'),
      sql<number | null>`coalesce(sites.zone_id, requests.zone_id)`.as('zoneId'),
      sql<number | null>`coalesce(sites.sub_zone_id, requests.sub_zone_id)`.as('subZoneId'),
      nameIn('equipment', 'equipmentId').as('equipment'),
    ])
    .orderBy('startedAt')
    .orderBy('operations.id')
    .limit(MOST_REPORT_ROWS.csv + 1)
    .execute();
  if (treatments.length <= MOST_REPORT_ROWS.csv) return treatments;
  const most = formatNumber(MOST_REPORT_ROWS.csv);
  throw invalidField('from', `These dates hold over ${most} treatments. Please choose fewer`);
}

/** One for each product line of each treatment, with those of its places that were asked for. */
export async function readApplications(db: Db, asked: Asked) {
  const treatments = await readTreatments(db, asked);
  const lines = await selectAsked(db, asked)
    .innerJoin('treatmentProducts', 'treatmentProducts.operationId', 'operations.id')
    .selectAll('treatmentProducts')
    .where(isOneOf('materialId', asked.materialIds))
    .orderBy('treatmentProducts.id')
    .execute();
  const linesOf = groupBy(lines, (line) => line.operationId);
  const [placesOf, units] = [await readPlacer(db), await readProductUnits(db)];
  const isAsked = ({ zoneId, subZoneId, countyId }: Place) =>
    (asked.zoneIds?.some((id) => id === zoneId || id === subZoneId) ?? true) &&
    (asked.countyIds?.some((id) => id === countyId) ?? true);
  return treatments.flatMap((treatment) => {
    const places = placesOf(treatment).filter(isAsked);
    return (places.length > 0 ? (linesOf.get(treatment.id) ?? []) : []).map((line) => {
      const converter = units.converterOf(line.materialId);
      return { treatment, line, places, converter, ...units.reported(line) };
    });
  });
}
export type Application = Awaited<ReturnType<typeof readApplications>>[number];

/** The part of an application that went to one place. */
export type Use = Omit<Application, 'places'> & { place: Place };

export const usesOf = (applications: Application[]): Use[] =>
  applications.flatMap(({ places, ...rest }) => places.map((place) => ({ ...rest, place })));

export const productOf = ({ line, unit }: Use) => [line.material, line.epaNumber, line.maker, unit];

const treatmentsIn = (uses: Use[]) => unique(uses.map(({ treatment }) => treatment.id)).length;

/** Null if no amount at all is known. */
function amountOf(uses: Use[]): number | null {
  const known = uses.flatMap(({ quantity, place }) =>
    quantity === null ? [] : quantity * place.share,
  );
  return known.length > 0 ? fromMillionths(sum(known)) : null;
}

/** Ground that got two lots or two products in one treatment counts once. */
export function acresOf(uses: Use[]): number | null {
  const known = new Map<string, number>();
  for (const { treatment, place } of uses)
    if (treatment.acres)
      known.set(`${treatment.id} ${place.siteId}`, treatment.acres * place.share);
  return known.size > 0 ? sum(known.values()) : null;
}

type Uses = Group<Use>;

export const PRODUCT_COLUMNS = {
  product: words<Uses>('Product', ([{ line }]) => line.material),
  maker: words<Uses>('Maker', ([{ line }]) => line.maker),
  epaNumber: words<Uses>('EPA number', ([{ line }]) => line.epaNumber),
};

/** The last column is there only if it has something to say. */
export const useColumns = (uses: Use[]) => ({
  amount: amount<Uses>('Amount', amountOf, { unitIn: 'unit', ifEmpty: 'Unknown' }),
  unit: words<Uses>('Unit', (own) => (amountOf(own) === null ? null : own[0].unit)),
  acres: figure<Uses>('Acres', acresOf, { ifEmpty: 'Unknown' }),
  applications: tally<Uses>('Applications', treatmentsIn, { adds: false }),
  ...(uses.some(({ quantity }) => quantity === null) && {
    unknownAmounts: tally<Uses>(
      'With no amount known',
      (own) => treatmentsIn(own.filter(({ quantity }) => quantity === null)),
      { adds: false },
    ),
  }),
});

export const recordsOfProduct = (asked: Asked, [{ line }]: Uses, more: Partial<Asked> = {}) =>
  linkTo('/reports/application-records', { ...asked, ...more, materialIds: line.materialId });
