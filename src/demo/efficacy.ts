import { collectionInput } from '../contract/traps';
import { blankCount } from '../domain/pasted-counts';
import { addDays } from '../domain/time';
import { readBlock } from '../server/features/blocks/queries';
import { setControlSite } from '../server/features/efficacy/operations';
import { readEfficacy } from '../server/features/efficacy/queries';
import { readPlan } from '../server/features/plans/queries';
import { createCollection, setCounts } from '../server/features/traps/operations';
import { latestPlan } from './mission-logs';
import type { Stage } from './stage';

/** Days from the truck-night, and the females that were caught. */
const CATCHES = [
  [-2, 184],
  [-1, 212],
  [2, 27],
  [3, 36],
] as const;

/** A trap was run in the town on the nights around the latest truck-night, to see if it worked. */
export async function addEfficacy(stage: Stage): Promise<void> {
  const write = stage.as('lab', 2);
  const plan = await readPlan(write.trx, (await latestPlan(stage, 'truck')).id);
  const { firstDay, candidates } = await readEfficacy(write.trx, plan, write.now, {});
  const [site] = (await readBlock(write.trx, plan.blocks[0]?.id ?? 0)).sitesInside;
  if (!firstDay || !site) return;
  const trapTypeId = await stage.idOf('trapTypes', 'Carbon dioxide trap');
  const species = blankCount(await stage.idOf('species', 'Culex nigripalpus'));
  for (const [days, mixed] of CATCHES) {
    const [placedOn, collectedOn] = [addDays(firstDay, days - 1), addDays(firstDay, days)];
    const outing = collectionInput.parse({ siteId: site.id, trapTypeId, placedOn, collectedOn });
    const { id, version } = await createCollection(write, outing);
    await setCounts(write, id, { version, counts: [{ ...species, mixed }] });
  }
  const control = candidates.find(({ before, after }) => before?.females && after?.females);
  if (control) await setControlSite(stage.as('planner', 2), plan.id, { siteId: control.id });
}
