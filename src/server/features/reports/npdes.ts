import type { Product } from '../../../contract/treatments';
import { sum, unique } from '../../../domain/arrays';
import { activePounds } from '../../../domain/stock/application';
import { GALLON, POUND } from '../../../domain/stock/conversion';
import { fromMillionths } from '../../../domain/stock/quantity';
import { yesOrNo } from '../../../domain/text';
import {
  acresOf,
  PRODUCT_COLUMNS,
  productOf,
  readApplications,
  recordsOfProduct,
  type Use,
  useColumns,
  usesOf,
} from './applications';
import { productTotals } from './product-use';
import { amount, type Compile, day, figure, grouped, tableOf, tally, words } from './report';
import { readWaters } from './waters';

function ingredientsOf({ line, place, converter }: Use) {
  const inUnit = (unitId: number) => {
    const factor = line.unitId && converter.factor(line.unitId, unitId);
    return factor && line.quantity ? fromMillionths(line.quantity) * factor * place.share : null;
  };
  const used = { gallons: inUnit(GALLON), pounds: inUnit(POUND) };
  const { ingredients } = JSON.parse(line.label) as Product['label'];
  return ingredients.map((one) => ({ name: one.name, line, pounds: activePounds(one, used) }));
}

function ingredientTable(uses: Use[]) {
  return tableOf(
    grouped(uses.flatMap(ingredientsOf), ({ name }) => [name]),
    {
      key: 'ingredients',
      title: 'Active ingredients',
      note: 'An application is left out if its amount, or the strength of its product, is not known.',
      columns: {
        ingredient: words('Ingredient', ([{ name }]) => name),
        pounds: amount(
          'Pounds',
          (own) =>
            own.some((one) => one.pounds !== null) ? sum(own.map((one) => one.pounds ?? 0)) : null,
          { ifEmpty: 'Unknown' },
        ),
        leftOut: tally(
          'Applications left out',
          (own) => unique(own.flatMap((one) => (one.pounds ? [] : one.line.operationId))).length,
          { adds: false },
        ),
      },
    },
  );
}

export const npdesSummary: Compile = async ({ db }, asked) => {
  const all = usesOf(await readApplications(db, asked));
  const watersAt = await readWaters(
    db,
    all.flatMap(({ place }) => place.siteId ?? []),
  );
  const uses = all.map((use) => {
    const waters = watersAt.get(use.place.siteId) ?? [];
    const water = unique(waters.flatMap(({ name }) => name ?? [])).sort();
    const isWatersOfUs = waters.length > 0 ? yesOrNo(waters.some((one) => one.isWatersOfUs)) : null;
    return { ...use, waters, water: water.join('; ') || null, isWatersOfUs };
  });
  const groups = grouped(uses, (use) => [
    ...[use.place.zone, use.water, use.isWatersOfUs, use.treatment.target],
    ...productOf(use),
  ]);
  const areas = tableOf(groups, {
    key: 'areas',
    title: 'By treatment area and receiving water',
    note: 'A treatment area is a zone. A site names its water, and a block takes those of the sites within it. Ground counts each time it was treated.',
    columns: {
      zone: words('Treatment area', ([{ place }]) => place.zone, { ifEmpty: 'No zone' }),
      water: words('Receiving water', ([use]) => use.water, { ifEmpty: 'None recorded' }),
      isWatersOfUs: words('Waters of the US', ([use]) => use.isWatersOfUs, {
        ifEmpty: 'Not recorded',
      }),
      target: words('Target', ([{ treatment }]) => treatment.target),
      product: PRODUCT_COLUMNS.product,
      epaNumber: { ...PRODUCT_COLUMNS.epaNumber, under: 'product' },
      ...useColumns(uses),
    },
    records(own) {
      const { zoneId } = own[0].place;
      return recordsOfProduct(asked, own, zoneId ? { zoneIds: [zoneId] } : {});
    },
  });
  const held = await db.selectFrom('npdesPermits').selectAll().orderBy('sortKey').execute();
  const usesUnder = ({ id }: { id: number }) =>
    uses.filter(({ waters }) => waters.some(({ permitId }) => permitId === id));
  const permits = tableOf(
    held.filter((permit) => permit.active || usesUnder(permit).length > 0),
    {
      key: 'permits',
      title: 'Permits',
      note: 'Your permit says which treatments count toward its threshold.',
      columns: {
        permit: words('Permit', (permit) => permit.name),
        permitNumber: words('Number', (permit) => permit.permitNumber),
        expiresOn: day('Expires', (permit) => permit.expiresOn),
        acres: figure('Acres treated at its waters', (permit) => acresOf(usesUnder(permit)) ?? 0),
        thresholdAcres: figure('Yearly threshold (acres)', (permit) => permit.thresholdAcres, {
          decimals: 0,
        }),
      },
    },
  );
  return { tables: [areas, productTotals(uses, asked), ingredientTable(uses), permits] };
};
