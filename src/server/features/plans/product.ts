import type { PlanInput } from '../../../contract/plans';
import { checkRate } from '../../../domain/stock/label';
import { quoted } from '../../../domain/text';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { checkPicked } from '../masters/options';
import { districtDay } from '../settings/queries';
import { readRates } from '../stock/materials';
import { calibrationOn } from '../upkeep/queries';

type Product = Pick<PlanInput, 'kind' | 'materialId' | 'rate' | 'equipmentId' | 'scheduledAt'>;

export async function checkProduct(db: Db, plan: Product, before?: Product): Promise<void> {
  const { kind, materialId, rate, equipmentId } = plan;
  await checkPicked(db, 'materials', 'materialId', [materialId], [before?.materialId]);
  await checkPicked(db, 'equipment', 'equipmentId', [equipmentId], [before?.equipmentId]);
  if (materialId === null) {
    if (rate !== null) throw invalidField('materialId', 'Please select the product of this rate');
    return;
  }
  const label = await readRates(db, materialId);
  if (label.kind !== kind)
    throw invalidField('materialId', `${quoted(label.name)} is not for ${kind} work`);
}

/** A rate outside the label's, and equipment whose calibration does not hold on the day. */
export async function productWarnings(
  db: Db,
  { materialId, rate, equipmentId, ...plan }: Product & { equipment: string | null },
): Promise<string[]> {
  const warnings: string[] = [];
  if (materialId !== null && rate !== null) {
    const { verdict, reason } = checkRate(await readRates(db, materialId), rate);
    if (verdict === 'above' || verdict === 'below') warnings.push(reason);
  }
  if (equipmentId !== null && plan.scheduledAt !== null) {
    const day = await districtDay(db, plan.scheduledAt);
    if (!(await calibrationOn(db, { equipmentId, materialId, day })))
      warnings.push(`${plan.equipment} has no calibration that holds for this product that day.`);
  }
  return warnings;
}
