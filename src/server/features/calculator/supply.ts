import { sum } from '../../../domain/arrays';
import { isExpired } from '../../../domain/rules/stock';
import type { Converter } from '../../../domain/stock/conversion';
import { fromMillionths } from '../../../domain/stock/quantity';
import type { Db } from '../../db/tables';
import { selectBalances } from '../stock/balances';

interface Wanted {
  materialId: number;
  unitId: number;
  placeId: number | null;
  day: string;
}

/** How much of a material is fit to use on a day, and what one unit of it costs. */
export async function readSupply(db: Db, converter: Converter, wanted: Wanted) {
  const { materialId, unitId, placeId, day } = wanted;
  const inUnit = (millionths: number, own: number) =>
    fromMillionths(millionths) * (converter.factor(own, unitId) ?? 0);
  const balances = (await selectBalances(db).where('materialId', '=', materialId).execute())
    .filter((lot) => lot.quantity < 0 || !isExpired(lot, day))
    .map((lot) => ({ ...lot, amount: inUnit(lot.quantity, lot.unitId) }));
  const here = balances.filter((lot) => placeId === null || lot.placeId === placeId);

  // The average of what is in stock, or failing that the usual price of a package.
  let priced = balances
    .filter(({ amount }) => amount > 0)
    .map(({ amount, quantity, millionthCents }) => ({ amount, cents: quantity * millionthCents }));
  if (priced.length === 0) {
    const items = await db
      .selectFrom('inventoryItems')
      .select(['unitId', 'packageQuantity', 'packageCostCents'])
      .where('materialId', '=', materialId)
      .where('active', '=', true)
      .execute();
    priced = items.flatMap(({ packageQuantity, packageCostCents: cents, ...item }) =>
      packageQuantity && cents !== null
        ? [{ amount: inUnit(packageQuantity, item.unitId), cents }]
        : [],
    );
  }
  const total = sum(priced.map(({ amount }) => amount));
  return {
    usable: Math.max(0, sum(here.map(({ amount }) => amount))),
    unitCostCents: total > 0 ? sum(priced.map(({ cents }) => cents)) / total : null,
  };
}
