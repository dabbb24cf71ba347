import type { LineKind, PriceKind } from '../rules/invoices';
import { METHOD_LABELS, type Method, type TreatmentKind } from '../rules/plans';
import type { Converter } from '../stock/conversion';
import { formatQuantity, fromMillionths, toMillionths } from '../stock/quantity';

interface Dated {
  id: number;
  name: string;
  effectiveOn: string;
  expiresOn: string | null;
  materialId: number | null;
}

export interface Price extends Dated {
  kind: PriceKind;
  priceCents: number;
  customerId: number | null;
  actionTypeId: number | null;
  equipmentId: number | null;
  unitId: number | null;
}

export interface AerialPrice extends Dated {
  kind: TreatmentKind;
  method: Method;
  leastAcres: number | null;
  mostAcres: number | null;
  acreCents: number;
  minimumCents: number | null;
}

export interface PriceBook {
  prices: Price[];
  aerialPrices: AerialPrice[];
  converterOf: (materialId: number) => Converter;
}

interface Product {
  materialId: number;
  name: string;
  kind: TreatmentKind;
  millionths: number;
  unitId: number;
}

export interface Work {
  label: string;
  day: string;
  customerId: number;
  actionTypeId: number;
  minutes: number;
  equipment: { id: number; name: string; minutes: number } | null;
  flight: { method: Method; acres: number } | null;
  products: Product[];
}

export interface Charge {
  kind: LineKind;
  description: string;
  quantity: number;
  unit: string;
  priceCents: number;
  priceUnit: string;
  amountCents: number;
}

/** A charge, or what there is no price for. */
type Priced = Charge | string;

/** Whole numbers throughout, rounded once, with half a cent going up. */
function amountOf(quantity: number, priceCents: number, quantityAPrice = 1): number {
  const divisor = BigInt(toMillionths(quantityAPrice));
  const exact = BigInt(toMillionths(quantity)) * BigInt(priceCents);
  return Number((2n * exact + divisor) / (2n * divisor));
}

/** Of the prices in force on the day, the most particular, and of those the newest. */
function inForce<P extends Dated>(prices: P[], day: string, rank: (price: P) => number) {
  return prices
    .filter(({ effectiveOn, expiresOn }) => effectiveOn <= day && (expiresOn ?? day) >= day)
    .sort((a, b) => rank(b) - rank(a) || b.effectiveOn.localeCompare(a.effectiveOn) || b.id - a.id)
    .at(0);
}

const SUBJECTS = {
  labour: 'actionTypeId',
  equipment: 'equipmentId',
  material: 'materialId',
} as const;

function priceOf({ prices }: PriceBook, { customerId, day }: Work, kind: PriceKind, id: number) {
  const subject = SUBJECTS[kind];
  return inForce(
    prices.filter(
      (price) =>
        price.kind === kind &&
        (price.customerId ?? customerId) === customerId &&
        (price[subject] ?? id) === id,
    ),
    day,
    (price) => (price.customerId ? 2 : 0) + (price[subject] ? 1 : 0),
  );
}

const hourly = ({ kind, priceCents }: Price, description: string, minutes: number): Charge => ({
  kind,
  description,
  quantity: minutes,
  unit: 'min',
  priceCents,
  priceUnit: 'h',
  amountCents: amountOf(minutes, priceCents, 60),
});

export const byTheUnit = (
  charge: Pick<Charge, 'kind' | 'description' | 'quantity' | 'unit' | 'priceCents'>,
): Charge => ({
  ...charge,
  priceUnit: charge.unit,
  amountCents: amountOf(charge.quantity, charge.priceCents),
});

function materialCharge(book: PriceBook, work: Work, product: Product): Priced {
  const price = priceOf(book, work, 'material', product.materialId);
  if (!price?.unitId) return product.name;
  const converter = book.converterOf(product.materialId);
  if (converter.whyNot(product.unitId, price.unitId))
    return `${product.name} in a unit that converts from ${converter.symbolOf(product.unitId)}`;
  return byTheUnit({
    kind: 'material',
    description: product.name,
    quantity: fromMillionths(converter.exact(product.millionths, product.unitId, price.unitId)),
    unit: converter.symbolOf(price.unitId),
    priceCents: price.priceCents,
  });
}

/** The price of an acre covers the aircraft, and the material too if the schedule names it. */
function flightCharges(book: PriceBook, work: Work, flight: NonNullable<Work['flight']>): Priced[] {
  const { method, acres } = flight;
  const fitting = book.aerialPrices.filter(
    (price) =>
      price.method === method &&
      acres >= (price.leastAcres ?? 0) &&
      acres <= (price.mostAcres ?? Infinity) &&
      work.products.some(
        ({ kind, materialId }) =>
          kind === price.kind && (price.materialId ?? materialId) === materialId,
      ),
  );
  const price = inForce(fitting, work.day, ({ materialId }) => (materialId ? 1 : 0));
  const area = formatQuantity(acres, 'ac');
  if (!price) return [`${area} by ${METHOD_LABELS[method].toLowerCase()}`];
  const byArea = byTheUnit({
    kind: 'aerial',
    description: price.name,
    quantity: acres,
    unit: 'ac',
    priceCents: price.acreCents,
  });
  const minimum = price.minimumCents ?? 0;
  const description = `${price.name}, minimum charge (${area})`;
  return [
    byArea.amountCents >= minimum
      ? byArea
      : byTheUnit({ kind: 'aerial', description, quantity: 1, unit: '', priceCents: minimum }),
    ...work.products
      .filter(({ materialId }) => materialId !== price.materialId)
      .map((product) => materialCharge(book, work, product)),
  ];
}

function groundCharges(book: PriceBook, work: Work): Priced[] {
  const { equipment, products } = work;
  const materials = products.map((product) => materialCharge(book, work, product));
  if (!equipment?.minutes) return materials;
  const price = priceOf(book, work, 'equipment', equipment.id);
  return [price ? hourly(price, equipment.name, equipment.minutes) : equipment.name, ...materials];
}

/** What a piece of work costs at the prices of its day, and which parts of it have no price. */
export function priceWork(book: PriceBook, work: Work): { charges: Charge[]; unpriced: string[] } {
  const labour = priceOf(book, work, 'labour', work.actionTypeId);
  const parts = [
    ...(work.minutes > 0
      ? [labour ? hourly(labour, `${work.label}: ${labour.name}`, work.minutes) : 'labour']
      : []),
    ...(work.flight ? flightCharges(book, work, work.flight) : groundCharges(book, work)),
  ];
  return {
    charges: parts.filter((part) => typeof part !== 'string').filter((part) => part.priceCents > 0),
    unpriced: parts.filter((part) => typeof part === 'string'),
  };
}
