import type { AsApplied, MissionFile } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { sum } from '../../../domain/arrays';
import { FLUID_OUNCE } from '../../../domain/stock/conversion';
import { fromMillionths } from '../../../domain/stock/quantity';
import { round } from '../../../domain/units';
import type { Db } from '../../db/tables';
import type { Caller } from '../../http/endpoint';
import { readConverter, readRates } from '../materials/queries';
import { readAnalysis } from './analysis';
import { readFollowUps, readMissionFiles, readPlanTreatments } from './queries';

const total = (amounts: number[]) => (amounts.length > 0 ? round(sum(amounts), 3) : null);

/** What was planned, logged, recorded and drawn, all in the unit of the plan's product. */
async function readAmounts(
  db: Db,
  plan: Plan,
  files: MissionFile[],
): Promise<AsApplied['amounts']> {
  const ounces = files.flatMap(({ log }) => log?.fluidOunces ?? []);
  if (plan.materialId === null) {
    const unknown = { planned: null, recorded: null, drawn: null };
    return { ...unknown, unit: 'fl oz', perFluidOunce: 1, logged: total(ounces) };
  }
  const { unitId, unit } = await readRates(db, plan.materialId);
  const converter = await readConverter(db, plan.materialId);
  const perFluidOunce = converter.factor(FLUID_OUNCE, unitId);
  const lines = await db
    .selectFrom('treatmentProducts')
    .innerJoin('treatments', 'treatments.operationId', 'treatmentProducts.operationId')
    .innerJoin('operations', 'operations.id', 'treatments.operationId')
    .select(['quantity', 'unitId', 'stockPlaceId'])
    .where('planId', '=', plan.id)
    .where('materialId', '=', plan.materialId)
    .where('deletedAt', 'is', null)
    .execute();
  const amountOf = (line: (typeof lines)[number]) =>
    fromMillionths(line.quantity ?? 0) * (converter.factor(line.unitId, unitId) ?? 0);
  return {
    unit,
    perFluidOunce,
    planned: plan.rate && round(plan.rate * plan.acres, 3),
    logged: perFluidOunce && total(ounces.map((amount) => amount * perFluidOunce)),
    recorded: total(lines.map(amountOf)),
    drawn: total(lines.map((line) => (line.stockPlaceId === null ? 0 : amountOf(line)))),
  };
}

export async function readAsApplied(caller: Caller, plan: Plan): Promise<AsApplied> {
  const { db } = caller;
  const files = await readMissionFiles(db, plan.id);
  return {
    files,
    analysis: await readAnalysis(caller, plan),
    treatments: await readPlanTreatments(db, plan.id),
    amounts: await readAmounts(db, plan, files),
    ...(await readFollowUps(db, plan.id)),
  };
}
