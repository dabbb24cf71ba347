import type { Product } from '../../../contract/treatments';
import { unique } from '../../../domain/arrays';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import { monthOf } from '../../../domain/spans';
import { fromMillionths } from '../../../domain/stock/quantity';
import {
  type Application,
  PRODUCT_COLUMNS,
  productOf,
  readApplications,
  recordsOfProduct,
  type Use,
  useColumns,
  usesOf,
} from './applications';
import {
  amount,
  type Asked,
  type Compile,
  figure,
  grouped,
  linkTo,
  tableOf,
  words,
} from './report';

const SHARED = 'A treatment of a whole plan is shared among its blocks by their area.';
const NO_COUNTY = 'Not set';

export function productTotals(uses: Use[], asked: Asked) {
  return tableOf(grouped(uses, productOf), {
    key: 'products',
    title: 'Totals by product',
    note: (asked.zoneIds ?? asked.countyIds) ? SHARED : '',
    columns: { ...PRODUCT_COLUMNS, ...useColumns(uses) },
    records: (own) => recordsOfProduct(asked, own),
  });
}

const namesOf = (names: (string | null)[]) => unique(names.filter(Boolean)).join(', ');

function rateUnitOf({ line }: Application): string | null {
  return line.rate === null ? null : `${(JSON.parse(line.label) as Product['label']).unit}/ac`;
}

export const applicationRecords: Compile = async ({ db }, asked) => {
  const applications = await readApplications(db, asked);
  const unknown = { ifEmpty: 'Unknown' };
  const records = tableOf(applications, {
    key: 'applications',
    title: 'Applications',
    note: 'One row for each product of a treatment, as it was recorded on the day.',
    columns: {
      startedAt: words('Started', (row) => row.treatment.startedAt, { type: 'instant' }),
      endedAt: words('Ended', (row) => row.treatment.endedAt, {
        type: 'instant',
        under: 'startedAt',
      }),
      id: words('Record', (row) => row.treatment.id, { type: 'id', under: 'startedAt' }),
      place: words('Place', (row) => row.treatment.place),
      zone: words('Zone', (row) => namesOf(row.places.map(({ zone }) => zone)), { under: 'place' }),
      county: words('County', (row) => namesOf(row.places.map(({ county }) => county)), {
        under: 'place',
      }),
      acres: amount('Acres', (row) => row.treatment.acres, unknown),
      product: words('Product', ({ line }) => line.material),
      epaNumber: words('EPA number', ({ line }) => line.epaNumber, { under: 'product' }),
      lot: words('Lot', ({ line }) => line.lot, { under: 'product' }),
      amount: amount('Amount', (row) => row.quantity && fromMillionths(row.quantity), {
        ...unknown,
        unitIn: 'unit',
      }),
      unit: words('Unit', (row) => (row.quantity === null ? null : row.unit)),
      rate: amount('Rate', ({ line }) => line.rate, { under: 'amount', unitIn: 'rateUnit' }),
      rateUnit: words('Rate unit', rateUnitOf),
      method: words('Method', (row) => METHOD_LABELS[row.treatment.method]),
      equipment: words('Equipment', (row) => row.treatment.equipment, { under: 'method' }),
      windMph: amount('Wind (mph)', (row) => row.treatment.windMph, { under: 'method' }),
      windFrom: words('Wind from', (row) => row.treatment.windFrom, { under: 'method' }),
      fahrenheit: figure('Air (°F)', (row) => row.treatment.fahrenheit, {
        under: 'method',
        decimals: 0,
      }),
      applicator: words('Applicator', (row) => row.treatment.applicator),
      licenceNumber: words('Licence', (row) => row.treatment.licenceNumber, {
        under: 'applicator',
      }),
      target: words('Target', (row) => row.treatment.target),
      justification: words('Justification', (row) => row.treatment.justification, {
        under: 'target',
      }),
      offLabelReason: words('Off the label because', (row) => row.treatment.offLabelReason, {
        under: 'target',
      }),
    },
    records: ({ treatment }) => linkTo('/treatments', { ids: treatment.id }),
  });
  return { tables: [records, productTotals(usesOf(applications), asked)] };
};

export const monthlyUse: Compile = async ({ db }, asked) => {
  const uses = usesOf(await readApplications(db, asked));
  const monthIn = ({ treatment }: Use) => treatment.day.slice(0, 7);
  const groups = grouped(uses, (use) => [monthIn(use), use.place.county, ...productOf(use)]);
  const advice = uses.some(({ place }) => !place.county)
    ? ' Where no county is set, give the zone one under Master data.'
    : '';
  const months = tableOf(groups, {
    key: 'months',
    title: 'By month and county',
    note: SHARED + advice,
    columns: {
      month: words('Month', ([use]) => monthIn(use), { type: 'month' }),
      county: words('County', ([{ place }]) => place.county, { ifEmpty: NO_COUNTY }),
      ...PRODUCT_COLUMNS,
      ...useColumns(uses),
    },
    records(own) {
      const [{ from, to }, { countyId }] = [monthOf(monthIn(own[0])), own[0].place];
      return recordsOfProduct(asked, own, {
        from: from > asked.from ? from : asked.from,
        to: to < asked.to ? to : asked.to,
        ...(countyId && { countyIds: [countyId] }),
      });
    },
  });
  return { tables: [months, productTotals(uses, asked)] };
};
