import { signIn } from './client';
import { geoJson, line, point, square } from './shapes';
import { PASSWORD } from './template';

export const MARSH = 7;
const TRUCK_ROUTE = 12;

export const addBlock = (client, fields = {}) =>
  client.post('/blocks', {
    name: 'North Marsh',
    siteTypeId: MARSH,
    geometry: square(10, 10),
    ...fields,
  });

export const addSite = (client, fields = {}) =>
  client.post('/sites', { name: 'Mill Pond', siteTypeId: 1, geometry: point(10, 10), ...fields });

export const addRoute = (client, fields = {}) =>
  client.post('/routes', {
    name: 'Levee Road',
    siteTypeId: TRUCK_ROUTE,
    geometry: line([5, 15], [25, 15]),
    ...fields,
  });

export const decide = (client, path, records, decision = 'approved', reason = '') =>
  client.post(`${path}/decisions`, {
    items: records.map(({ id, version }) => ({ id, version })),
    decision,
    reason,
  });

export async function approvedBlock({ planner, supervisor }, fields = {}) {
  const block = await addBlock(planner, fields);
  await decide(supervisor, '/blocks', [block]);
  return planner.get(`/blocks/${block.id}`);
}

export async function addRequest(client, block) {
  if (!(await client.get('/activities/current')))
    await client.post('/activities', { actionTypeId: 1 });
  return client.post('/treatment-plan-requests', {
    blockId: block.id,
    alertMessage: 'Larvae at 20 a dip',
  });
}

export const addPlan = (client, blocks, fields = {}) =>
  client.post('/treatment-plans', {
    name: 'Tuesday flight',
    kind: 'larvicide',
    method: 'aircraft',
    scheduledAt: '2026-07-01T06:30:00-04:00',
    blockIds: blocks.map(({ id }) => id),
    ...fields,
  });

export const setStatus = (client, plan, status, fields = {}) =>
  client.put(`/treatment-plans/${plan.id}/status`, { version: plan.version, status, ...fields });

/** Runs a plan's pre-spray check, and has the supervisor override whatever does not pass. */
export async function clearPlan(client, plan) {
  const check = await client.post(`/treatment-plans/${plan.id}/checks`, {});
  if (check.outcome === 'passed') return check;
  const supervisor = await signIn(client.url, 'supervisor', PASSWORD);
  return supervisor.post(`/spray-checks/${check.id}/override`, { reason: 'Seen on paper' });
}

/** Changes a plan's status, after clearing it if it is to be scheduled. */
export async function movePlan(client, plan, status, fields = {}) {
  if (status === 'scheduled') await clearPlan(client, plan);
  return setStatus(client, plan, status, fields);
}

export async function upload(client, path, content, name = 'shapes.geojson') {
  return (
    await client.post(`${path}/uploads?name=${encodeURIComponent(name)}`, Buffer.from(content))
  ).id;
}

export async function addExclusions(client, features, fields = {}) {
  const uploadId = await upload(client, '/overlays', geoJson(...features));
  return client.post('/overlays', { name: 'Apiaries', isExclusion: true, uploadId, ...fields });
}

export const setActive = (client, path, { id, version }, active) =>
  client.put(`${path}/${id}/active`, { version, active });

export const remove = (client, path, { id, version }) =>
  client.delete(`${path}/${id}?version=${version}`);

export async function named(client, path, name) {
  const { id } = (await client.get(`${path}/options`)).find((option) => option.name === name);
  return client.get(`${path}/${id}`);
}

export const configure = async (client, values, path = '/settings') =>
  client.patch(path, { version: (await client.get(path)).version, ...values });

export const alertsOf = async (client) => (await client.get('/alerts')).map(({ title }) => title);
