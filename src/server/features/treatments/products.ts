import {
  frozenLabel,
  type Product,
  type Treatment,
  type TreatmentInput,
} from '../../../contract/treatments';
import { sum, unique } from '../../../domain/arrays';
import { checkRate } from '../../../domain/stock/label';
import type { Db } from '../../db/tables';
import { invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { readConverter, readLabel } from '../materials/queries';
import { drawForTreatment } from '../stock/treatment-use';

export type Applied = Product & { quantity: number; rateReason: string };

/** A correction keeps the label that the treatment was first recorded under. */
async function labelOf(db: Db, materialId: number, before?: Treatment) {
  const kept = before?.products.find((product) => product.materialId === materialId);
  if (kept?.quantity) return kept;
  const { name, maker, epaNumber, ...figures } = await readLabel(db, materialId);
  return { material: name, maker, epaNumber, label: frozenLabel.parse(figures) };
}

/** Each product with its label and its rate. Lines of one material, from two lots, make one rate. */
export async function weighProducts(db: Db, input: TreatmentInput, before?: Treatment) {
  const lines = [];
  const kept = before?.products.map(({ materialId }) => materialId);
  for (const [index, line] of input.products.entries()) {
    const field = `products.${index}`;
    await checkPicked(db, 'materials', `${field}.materialId`, [line.materialId], kept);
    const { material, maker, epaNumber, label } = await labelOf(db, line.materialId, before);
    const converter = await readConverter(db, line.materialId);
    const fault = converter.whyNot(line.unitId, label.unitId);
    if (fault) throw invalidField(`${field}.unitId`, fault);
    const inOwnUnit = line.quantity * (converter.factor(line.unitId, label.unitId) ?? 0);
    const unit = converter.symbolOf(line.unitId);
    lines.push({ ...line, material, maker, epaNumber, label, unit, inOwnUnit });
  }
  if (unique(lines.map(({ label }) => label.kind)).length > 1)
    throw invalidField('products', 'Please record a larvicide and an adulticide separately');
  return lines.map(({ inOwnUnit: _own, ...line }, _, all): Applied => {
    const alike = all.filter(({ materialId }) => materialId === line.materialId);
    const rate = sum(alike.map(({ inOwnUnit }) => inOwnUnit)) / input.acres;
    const { verdict, reason } = checkRate(line.label, rate);
    const rateReason = `${line.material}: ${reason}`;
    return { ...line, rate, rateVerdict: verdict, rateReason, costCents: null };
  });
}

interface Drawing {
  id: number;
  reference: string;
  placeId: number;
  usedAt: string;
}

/** Takes the products from stock, and gives each its lots and cost. */
export async function drawProducts(write: Write, products: Applied[], drawing: Drawing) {
  const [drawn, warnings]: [Applied[], string[]] = [[], []];
  const source = { entity: 'operation', id: drawing.id } as const;
  for (const [index, product] of products.entries()) {
    const { draws, warnings: own } = await drawForTreatment(write, {
      ...drawing,
      ...product,
      source,
    }).catch((error: unknown) => {
      const [field] = Object.keys((error instanceof Refusal && error.extras.errors) || {});
      throw field ? invalidField(`products.${index}.${field}`, (error as Error).message) : error;
    });
    const movements = draws.map(({ movement }) => movement);
    warnings.push(...own);
    drawn.push({
      ...product,
      lot: unique(movements.flatMap(({ lot }) => lot || [])).join(', '),
      costCents: draws.length > 0 ? sum(movements.map(({ valueCents }) => valueCents)) : null,
    });
  }
  return { drawn, warnings };
}
