import type { Plan, PlanInput } from '../../../contract/plans';
import { licenceLine, rateLine } from '../../../domain/checks/label-lines';
import type { Blocker } from '../../../domain/rules/verdict';
import { checkRate } from '../../../domain/stock/label';
import { quoted } from '../../../domain/text';
import { localDate } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { checkPicked } from '../../records/options';
import { districtDay, readSettings } from '../settings/queries';
import { readRates } from '../materials/queries';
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

/** That of a member of staff as it is now, or else the contractor's as typed on the plan. */
export async function licenceOf(db: Db, plan: Plan) {
  const { applicator, licenceNumber, licenceExpiresOn } = plan;
  const staff = await db
    .selectFrom('users')
    .select(['name as applicator', 'licenceNumber', 'licenceExpiresOn'])
    .where('id', '=', plan.applicatorId ?? 0)
    .executeTakeFirst();
  return staff ?? { applicator, licenceNumber, licenceExpiresOn };
}

/** What no check could clear must not be edited into a plan that is already going ahead. */
export async function whyNotLawful(db: Db, plan: Plan): Promise<Blocker> {
  const settings = await readSettings(db);
  const day = plan.scheduledAt && localDate(plan.scheduledAt, settings.TIME_ZONE);
  const findings = [
    plan.materialId !== null && rateLine(await readRates(db, plan.materialId), plan.rate),
    day !== null && licenceLine(await licenceOf(db, plan), day, settings),
  ];
  const [final] = findings.flatMap((finding) => (finding && finding.isFinal ? finding : []));
  return final ? `${final.reason} Postpone the plan to keep this.` : null;
}
