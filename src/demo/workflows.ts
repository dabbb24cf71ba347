import { workflowInput } from '../contract/workflows';
import { at } from '../domain/arrays';
import { growBox } from '../domain/geometry/box';
import { touchesBox } from '../server/db/dialect';
import { createWorkflow, setWorkflowClosed } from '../server/features/workflows/operations';
import { watchedPonds } from './field-days';
import { asPoint } from './shapes';
import type { Stage } from './stage';
import { TOWNS } from './towns';

const TOWN_CENTRE_METRES = 450;

/** A weekly round that is under way, a round for today, one to come and one that is closed. */
export async function addWorkflows(stage: Stage): Promise<void> {
  const { as, day, idOf, user } = stage;
  const [inspection, larviciding] = [
    await idOf('actionTypes', 'Inspection'),
    await idOf('actionTypes', 'Larviciding'),
  ];
  const add = (name: string, daysAgo: number, sites: { id: number }[], more = {}) =>
    createWorkflow(
      as('supervisor', Math.max(1, daysAgo), '05:45'),
      workflowInput.parse({
        name,
        userId: user('technician').id,
        actionTypeIds: [inspection, larviciding],
        startsOn: day(daysAgo),
        siteIds: sites.map(({ id }) => id),
        ...more,
      }),
    );
  async function inTown(index: number, subType: string) {
    const { coordinates: centre } = asPoint(at(TOWNS, index).centre);
    const { trx } = as('supervisor', 0);
    return trx
      .selectFrom('sites')
      .select('id')
      .where(touchesBox(trx, 'sites', growBox([...centre, ...centre], TOWN_CENTRE_METRES)))
      .where('siteSubTypeId', '=', await idOf('siteSubTypes', subType))
      .where('active', '=', true)
      .orderBy('id')
      .limit(14)
      .execute();
  }

  const ponds = await watchedPonds(stage);
  const { id, version } = await add('Stock ponds, first pass', 17, ponds.slice(0, 12));
  await setWorkflowClosed(as('supervisor', 14), id, { closed: true, version });
  await add('Pond and pump round', 20, ponds.slice(8), { repeats: 'weekly', occurrences: 12 });
  await add(`${at(TOWNS, 0).name} catch basins`, 1, await inTown(0, 'Catch basin'), {
    dueOn: day(-3),
    notes: 'One briquet in each basin that holds water.',
  });
  await add(`${at(TOWNS, 1).name} catch basins`, -4, await inTown(1, 'Catch basin'));
}
