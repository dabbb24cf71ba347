import type { Changes } from '../../../contract/core/changes';
import type { SiteBatchInput, SiteBulkInput, SiteRecordInput } from '../../../contract/site-inputs';
import type { Site } from '../../../contract/site-records';
import { at, unique } from '../../../domain/arrays';
import { startOf } from '../../../domain/geometry/parts';
import type { Geometry } from '../../../domain/geometry/types';
import { PRIORITY_LABELS, priorityRank } from '../../../domain/site-kinds';
import { searchKey } from '../../../domain/text';
import { addDays, localDate } from '../../../domain/time';
import { round } from '../../../domain/units';
import { zonePlacer } from '../../../domain/zones';
import { nameColumns } from '../../db/columns';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { setSiteAddress } from '../addresses/operations';
import { answerLines } from '../forms/queries';
import { checkPicked } from '../../records/options';
import { readSettings } from '../settings/queries';
import { readZoneShapes } from '../zones/queries';
import { insertSite, siteColumns, updateSite, validLines } from './operations';
import { SITE_ENTITIES } from './owner';
import { listSiteTypes, usualInspectionDays } from './queries';
import { checkPicks, codeColumns, isOnWatersOfUs } from './record-checks';
import { readSite } from './record-queries';
import { shapeColumns } from './shape-columns';

const snapshot = (site: Site) => ({
  ...pickFields(site, [
    'name',
    'xref',
    'vectorSurvCode',
    'siteType',
    'siteSubType',
    'zone',
    'subZone',
    'address',
    'habitat',
    'landUse',
    'waterOrigin',
    'population',
    'water',
    'isWatersOfUs',
    'acres',
    'heightFeet',
    'accessNotes',
    'gateCode',
    'inspectionDays',
    'nextDueOn',
    'technician',
    'billable',
    'customer',
    'comments',
    'active',
  ]),
  ...(site.kind === 'point'
    ? { latitude: site.position[1], longitude: site.position[0] }
    : { geometry: site.geometry, feet: round(site.feet ?? 0, 2) }),
  priority: PRIORITY_LABELS[site.priority],
  flags: site.flags.map(({ name }) => name),
  answers: answerLines(site),
});

/** Every change is a `site` change. Lines have an entity too, so that their layer ignores points. */
async function audited(write: Write, action: string, kind: Site['kind'], subject: number | Site) {
  const site = await auditor(SITE_ENTITIES[kind], readSite, snapshot)(write, action, subject);
  if (kind === 'line') write.changes.push({ entity: 'site', entityId: site.id });
  return site;
}

async function claimSite({ trx }: Write, id: number, version: number): Promise<Site> {
  await lockRows(trx, 'sites', [id]);
  const site = await readSite(trx, id);
  await checkVersion(trx, SITE_ENTITIES[site.kind], site, version);
  return site;
}

type Values = Omit<SiteRecordInput, 'answers' | 'geometry'> &
  Partial<Pick<SiteRecordInput, 'answers'>> & { geometry: Geometry };

const kindOf = ({ type }: Geometry) => (type === 'Point' ? 'point' : 'line');

async function recordColumns({ trx }: Write, input: Values, before?: Site) {
  const kind = kindOf(input.geometry);
  if (before && before.kind !== kind)
    throw invalidField('geometry', `This site is a ${before.kind}, and cannot become a ${kind}`);
  const geometry = kind === 'point' ? input.geometry : validLines(input.geometry);
  await checkPicks(trx, input, before);
  return {
    ...(await siteColumns(trx, kind, { ...input, geometry }, before)),
    ...(await codeColumns(trx, input, await readSettings(trx), before?.id)),
    ...pickFields(input, [
      'address',
      'habitatId',
      'landUseId',
      'waterOriginId',
      'populationId',
      'waterId',
      'acres',
      'heightFeet',
      'accessNotes',
      'gateCode',
      'inspectionDays',
      'nextDueOn',
      'technicianId',
      'billable',
    ]),
    searchKey: searchKey([input.name, input.address, input.xref, input.vectorSurvCode].join(' ')),
    isWatersOfUs: await isOnWatersOfUs(trx, input),
    priorityRank: priorityRank(input.priority),
    customerId: input.billable ? input.customerId : null,
  };
}

async function setFlags({ trx }: Write, siteId: number, flagIds: number[]): Promise<void> {
  await trx.deleteFrom('flaggedSites').where('siteId', '=', siteId).execute();
  await insertMany(
    trx,
    'flaggedSites',
    flagIds.map((siteFlagId) => ({ siteId, siteFlagId })),
  );
}

async function saveParts(write: Write, siteId: number, { address, geometry, flagIds }: Values) {
  await setFlags(write, siteId, flagIds);
  await setSiteAddress(write, { siteId, address, position: startOf(geometry) });
}

async function firstDueOn(
  { trx, now }: Write,
  input: Pick<Values, 'siteTypeId' | 'siteSubTypeId'> & Partial<Pick<Values, 'inspectionDays'>>,
): Promise<string | null> {
  const days = input.inspectionDays ?? (await usualInspectionDays(trx, input));
  return days === null ? null : addDays(localDate(now, (await readSettings(trx)).TIME_ZONE), days);
}

export async function createSite(write: Write, input: SiteRecordInput): Promise<Site> {
  const columns = await recordColumns(write, input);
  const nextDueOn = input.nextDueOn ?? (await firstDueOn(write, input));
  const id = await insertSite(write, { ...columns, nextDueOn });
  await saveParts(write, id, input);
  return audited(write, 'created', kindOf(input.geometry), id);
}

export async function createSiteBatch(write: Write, input: SiteBatchInput): Promise<number[]> {
  const { trx } = write;
  const type = (await listSiteTypes(trx)).find(({ id }) => id === input.siteTypeId);
  if (input.siteSubTypeId === null && type?.subTypes.length)
    throw invalidField('siteSubTypeId', 'Please select site sub type');
  const place = zonePlacer(await readZoneShapes(trx));
  const points = input.positions.map((coordinates) => ({ type: 'Point' as const, coordinates }));
  const shared = await siteColumns(trx, 'point', {
    ...input,
    geometry: at(points, 0),
    confirmOutsideZones: true,
  });
  const outside = points.findIndex((point) => place(point).outsideZones);
  if (outside >= 0 && !input.confirmOutsideZones)
    throw new Refusal('unusable', `Point ${outside + 1} lies outside every zone of the district.`, {
      needs: 'confirmation',
    });
  const nextDueOn = await firstDueOn(write, input);
  const ids: number[] = [];
  for (const point of points) {
    const id = await insertSite(write, {
      ...shared,
      ...shapeColumns(point, place(point)),
      nextDueOn,
    });
    await trx
      .updateTable('sites')
      .set(nameColumns(`${input.name} ${id}`))
      .where('id', '=', id)
      .execute();
    await audited(write, 'created', 'point', id);
    ids.push(id);
  }
  return ids;
}

export async function updateSiteRecord(
  write: Write,
  id: number,
  changes: Changes<SiteRecordInput>,
): Promise<Site> {
  const before = await claimSite(write, id, changes.version);
  const input = {
    ...before,
    flagIds: before.flags.map((flag) => flag.id),
    confirmOutsideZones: false,
    answers: undefined,
    ...changes,
  };
  await updateSite(write, id, await recordColumns(write, input, before));
  await saveParts(write, id, input);
  return audited(write, 'edited', before.kind, before);
}

export async function setSiteActive(
  write: Write,
  id: number,
  { active, version }: { active: boolean; version: number },
): Promise<Site> {
  const before = await claimSite(write, id, version);
  if (before.active === active) return before;
  await updateSite(write, id, { active });
  return audited(write, active ? 'activated' : 'deactivated', before.kind, before);
}

type Items = SiteBulkInput['items'];
const lockAll = ({ trx }: Write, items: Items) =>
  lockRows(
    trx,
    'sites',
    items.map(({ id }) => id),
  );

export async function setSitesActive(write: Write, items: Items, active: boolean): Promise<void> {
  await lockAll(write, items);
  for (const { id, version } of items) await setSiteActive(write, id, { active, version });
}

export async function updateSites(write: Write, input: SiteBulkInput): Promise<void> {
  const { items, priority, technicianId, nextDueOn, addFlagIds, removeFlagIds } = input;
  await checkPicked(write.trx, 'users', 'technicianId', [technicianId ?? null]);
  await checkPicked(write.trx, 'siteFlags', 'addFlagIds', addFlagIds);
  await lockAll(write, items);
  for (const { id, version } of items) {
    const before = await claimSite(write, id, version);
    await updateSite(write, id, {
      technicianId,
      nextDueOn,
      priorityRank: priority && priorityRank(priority),
    });
    const flagIds = unique([...before.flags.map((flag) => flag.id), ...addFlagIds]);
    await setFlags(
      write,
      id,
      flagIds.filter((flagId) => !removeFlagIds.includes(flagId)),
    );
    await audited(write, 'edited', before.kind, before);
  }
}
