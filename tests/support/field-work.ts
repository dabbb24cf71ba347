import { addSite } from './records';
import { addStores, UNITS } from './stock';

export const BRIQUET = { name: 'Testolarv', kind: 'larvicide', residualDays: 30 };

/** A truck with 10 gal at $100 a gallon, a pond, and an activity of the planner's in that truck. */
export async function setOut({ admin, planner }, label = {}, siteFields = {}) {
  const stores = await addStores(admin, label);
  await stores.receive(30);
  await stores.move(10, stores.yard, stores.truck);
  const site = await addSite(planner, siteFields);
  const activity = await planner.post('/activities', {
    actionTypeId: 2,
    vehicleId: stores.vehicle.id,
  });
  const product = (quantity, more = {}) => ({
    materialId: stores.material.id,
    quantity,
    unitId: UNITS.fluidOunce,
    ...more,
  });
  const treatment = (more = {}) => ({
    siteId: site.id,
    method: 'backpack',
    acres: 128,
    justification: '40 a trap-night',
    products: [product(128)],
    ...more,
  });
  return {
    ...stores,
    site,
    activity,
    product,
    treatment,
    treat: (more = {}) => planner.post('/treatments', treatment(more)),
    state: () => planner.get(`/sites/${site.id}/field-state`),
  };
}

export const strike = (client, path, { id, version }, reason = 'Wrong site') =>
  client.delete(`${path}/${id}?version=${version}&reason=${encodeURIComponent(reason)}`);

export const revise = (client, path, record, changes) =>
  client.put(`${path}/${record.id}`, { ...record, ...changes });
