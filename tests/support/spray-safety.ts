import { addPlan, addSite, approvedBlock, configure } from './records';
import { point } from './shapes';
import { openMailServer } from './smtp';
import { addStores } from './stock';

const NIGHT = '2026-07-03T22:00:00-04:00';

export const addEntry = (client, fields = {}) =>
  client.post('/no-spray-entries', {
    name: 'Brook hives',
    kind: 'apiary',
    geometry: point(15, 15),
    phone: '2395550142',
    ...fields,
  });

export const change = async (client, path, { id }, changes) =>
  client.put(`${path}/${id}`, { ...(await client.get(`${path}/${id}`)), ...changes });

export async function revisePlan(client, { id }, changes) {
  const plan = await client.get(`/treatment-plans/${id}`);
  const blockIds = plan.blocks.map((block) => block.id);
  return client.put(`/treatment-plans/${id}`, { ...plan, blockIds, ...changes });
}

export const noticesOf = (client, plan) => client.get(`/treatment-plans/${plan.id}/spray-notices`);

export async function sendNotice(client, { id }, more = {}) {
  const { version } = await client.get(`/treatment-plans/${id}`);
  return client.post(`/treatment-plans/${id}/spray-notices`, { version, ...more });
}

export const call = (client, { id }, outcome = 'reached') =>
  client.post(`/spray-notice-recipients/${id}/calls`, { outcome });

export async function withMail(admin, onTestFinished, refusal = null) {
  const box = Object.assign(await openMailServer(), { refusal });
  onTestFinished(box.close);
  await configure(admin, box.settings);
  return box;
}

/** 1 fl oz an acre of it is 0.01 lb of Testrin. */
export const FULL_LABEL = {
  epaNumber: 'TEST-1',
  ingredients: [{ name: 'Testrin', poundsPerGallon: 1.28, yearlyPoundsPerAcre: 0.025 }],
  leastWindMph: 1,
  mostWindMph: 10,
  leastFahrenheit: 50,
  mostFahrenheit: 'none',
  retreatmentDays: 3,
  timeOfDay: 'night',
  isToxicToBees: true,
};

/** A night's adulticide flight over one block, with everything that it needs to pass its check. */
export async function soundPlan({ admin, planner, supervisor }) {
  const stores = await addStores(admin, FULL_LABEL);
  const receipt = await stores.receive(30);
  const block = await approvedBlock({ planner, supervisor });
  const trap = await addSite(admin, { geometry: point(12, 12) });
  const collection = await admin.post('/trap-collections', {
    siteId: trap.id,
    trapTypeId: 1,
    collectedOn: '2026-06-30',
  });
  await admin.put(`/trap-collections/${collection.id}/counts`, {
    version: collection.version,
    counts: [{ speciesId: 1, mixed: 80 }],
  });
  const equipment = await admin.post('/equipment', { name: 'Wing boom', kind: 'ulv', code: 'W' });
  await admin.post('/calibrations', {
    equipmentId: equipment.id,
    calibratedOn: '2026-05-01',
    validUntil: '2026-12-31',
    flowPerMinute: 4,
    flowUnitId: stores.material.unitId,
    dropletMicrons: 16,
  });
  const fields = {
    kind: 'adulticide',
    scheduledAt: NIGHT,
    materialId: stores.material.id,
    rate: 1,
    equipmentId: equipment.id,
    applicator: 'Prairie Air',
    applicatorEmail: 'pilot@air.example',
    licenceNumber: 'AA-1',
    licenceExpiresOn: '2027-01-01',
  };
  const plan = await addPlan(planner, [block], fields);
  const check = (weather = {}, of = plan) =>
    planner.post(`/treatment-plans/${of.id}/checks`, { windMph: 5, fahrenheit: 75, ...weather });
  return {
    ...{ ...stores, admin, planner, supervisor, receipt, block, plan, fields, check },
    line: async (key, weather?, of?) =>
      (await check(weather, of)).lines.find((one) => one.key === key),
    revise: (changes) => revisePlan(planner, plan, changes),
    relabel: (changes) => change(admin, '/materials', stores.material, changes),
    standing: () => planner.get(`/treatment-plans/${plan.id}/checks`),
  };
}
