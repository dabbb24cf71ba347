import type { Changes } from '../../../contract/core/changes';
import type { RouteInput, SprayRoute } from '../../../contract/routes';
import { whyNotDeactivateRoute, whyNotUseRoutes } from '../../../domain/rules/routes';
import { round } from '../../../domain/units';
import { lockRows } from '../../db/dialect';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { answerLines } from '../forms/queries';
import { readSettings } from '../settings/queries';
import { setLinks } from '../sites/links';
import { insertSite, siteColumns, updateSite, validLines } from '../sites/operations';
import { readRoute } from './queries';

const audited = auditor('route', readRoute, (route) => ({
  ...pickFields(route, [
    'name',
    'siteType',
    'siteSubType',
    'zone',
    'comments',
    'active',
    'geometry',
  ]),
  answers: answerLines(route),
  miles: round(route.miles, 2),
  blocks: route.blocks.map(({ name }) => name),
}));

async function claimRoute({ trx }: Write, id: number, version: number): Promise<SprayRoute> {
  await lockRows(trx, 'sites', [id]);
  const route = await readRoute(trx, id);
  await checkVersion(trx, 'route', route, version);
  return route;
}

async function routeColumns(
  { trx }: Write,
  input: Omit<RouteInput, 'answers'> & Partial<RouteInput>,
  before?: SprayRoute,
) {
  enforce(whyNotUseRoutes(await readSettings(trx)));
  return siteColumns(trx, 'route', { ...input, geometry: validLines(input.geometry) }, before);
}

export async function createRoute(write: Write, input: RouteInput): Promise<SprayRoute> {
  const id = await insertSite(write, await routeColumns(write, input));
  await setLinks(write, 'route', { id, name: input.name }, input.blockIds);
  return audited(write, 'created', id);
}

export async function updateRoute(
  write: Write,
  id: number,
  changes: Changes<RouteInput>,
): Promise<SprayRoute> {
  const before = await claimRoute(write, id, changes.version);
  const input = {
    ...before,
    blockIds: before.blocks.map(({ id }) => id),
    confirmOutsideZones: false,
    answers: undefined,
    ...changes,
  };
  await updateSite(write, id, await routeColumns(write, input, before));
  await setLinks(write, 'route', { id, name: input.name }, input.blockIds);
  return audited(write, 'edited', before);
}

export async function setRouteActive(
  write: Write,
  id: number,
  { active, version }: { active: boolean; version: number },
): Promise<SprayRoute> {
  const before = await claimRoute(write, id, version);
  enforce(whyNotUseRoutes(await readSettings(write.trx)));
  if (!active) enforce(whyNotDeactivateRoute(before));
  await updateSite(write, id, { active });
  return audited(write, active ? 'activated' : 'deactivated', before);
}
