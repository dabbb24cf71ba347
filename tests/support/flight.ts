import { fixesAlong, logOf } from './missions';
import { addPlan, addRequest, approvedBlock, decide, movePlan } from './records';
import { square } from './shapes';
import { addStores, UNITS } from './stock';

export const across = (north, fields = {}) =>
  fixesAlong(
    [
      [0, north],
      [990, north],
    ],
    { WindVelocity: 2, OZ: 0.2, ...fields },
  );
/** Three swaths of 300 ft that meet, along the south of the first block. */
export const THREE_PASSES = logOf([45.72, 137.16, 228.6].map((north) => across(north)));

/** An adulticide flight at dawn over two blocks, each about 1,000 by 330 m, with stock in the yard. */
export async function flight({ admin, planner, supervisor }, { isScheduled = true } = {}) {
  const stores = await addStores(admin, {
    mostWindMph: 10,
    leastWindMph: 'none',
    epaNumber: '1-23',
  });
  await stores.receive(30);
  const blocks = [];
  for (const [name, north] of [
    ['South', 0],
    ['North', 5],
  ] as const)
    blocks.push(
      await approvedBlock({ planner, supervisor }, { name, geometry: square(0, north, 10, 3) }),
    );
  const requests = [await addRequest(planner, blocks[0]), await addRequest(planner, blocks[1])];
  await decide(supervisor, '/treatment-plan-requests', requests);
  const draft = await addPlan(planner, blocks, {
    kind: 'adulticide',
    swathFeet: 300,
    materialId: stores.material.id,
    rate: 0.5,
  });
  const plan = isScheduled ? await movePlan(planner, draft, 'scheduled') : draft;
  const path = `/treatment-plans/${plan.id}`;
  const product = { materialId: stores.material.id, quantity: 32, unitId: UNITS.fluidOunce };
  const treatment = {
    method: 'aircraft',
    acres: 64,
    applicator: 'Air Co',
    stockPlaceId: stores.yard,
    justification: '90 a night',
    products: [product],
  };
  return {
    ...{ stores, blocks, requests, plan, path, treatment },
    applied: () => planner.get(`${path}/as-applied`),
    record: (file, more = {}) =>
      planner.post(`${path}/sorties`, {
        ...treatment,
        actionTypeId: 2,
        fileIds: [file.id],
        ...more,
      }),
  };
}
