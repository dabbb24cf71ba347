import type { EfficacyWindows } from '../../../contract/efficacy';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { holdPlan, notePlan } from '../missions/operations';
import { readEfficacy } from './queries';

export async function setControlSite(
  write: Write,
  planId: number,
  { siteId, ...windows }: EfficacyWindows & { siteId: number | null },
): Promise<void> {
  const { trx, now } = write;
  const plan = await holdPlan(write, planId);
  await trx.deleteFrom('planControlSites').where('planId', '=', planId).execute();
  if (siteId === null) return notePlan(write, plan, 'control site cleared', {});
  const { control } = await readEfficacy(trx, plan, now, windows, siteId);
  if (!control)
    throw invalidField('siteId', 'No trap was run at that site in the year up to this plan');
  if (control.fault) throw invalidField('siteId', control.fault);
  await trx.insertInto('planControlSites').values({ planId, siteId }).execute();
  await notePlan(write, plan, 'control site chosen', { controlSite: control.name });
}
