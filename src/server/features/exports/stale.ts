import { sql } from 'kysely';
import type { Plan } from '../../../contract/plans';
import { leastBufferFeet } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { at, groupBy, unique } from '../../../domain/arrays';
import { growBox } from '../../../domain/geometry/box';
import { joinParts, type Parts } from '../../../domain/geometry/parts';
import type { Box } from '../../../domain/geometry/types';
import { treatmentDays } from '../../../domain/rules/no-spray';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { nameSome, quoted } from '../../../domain/text';
import { MOST_BUFFER_FEET } from '../../../domain/treatment/exclusions';
import { METRES_PER_FOOT } from '../../../domain/units';
import { withBox } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockSection, touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { audit } from '../../records/audit';
import type { Write } from '../../records/write';
import type { AlertSource } from '../alerts/source';
import { readBlockShapes } from '../blocks/queries';
import { queueMail } from '../mail/operations';
import { entriesNear } from '../no-spray/queries';
import { groundLeft, groundOf } from '../plans/ground';
import { readPlan } from '../plans/queries';
import { readRouteShapes } from '../routes/queries';
import { readSettings } from '../settings/queries';
import { listSupervisors } from '../users/queries';
import { readExport, selectStaleMarks } from './queries';

/** Held by a change to the registry and by an export, so that neither misses the other. */
export const REGISTRY_LOCK = 'no-spray registry';

/** Its planner, whoever exported it, the planner's manager or else every supervisor, and its applicator. */
async function addressesFor(db: Db, plan: Plan, exportId: number): Promise<string[]> {
  const planner = await db
    .selectFrom('users')
    .select(['id', 'managerId'])
    .where('id', '=', db.selectFrom('plans').select('createdBy').where('id', '=', plan.id))
    .executeTakeFirstOrThrow();
  const exporter = db.selectFrom('exports').select('createdBy').where('id', '=', exportId);
  const { createdBy } = await exporter.executeTakeFirstOrThrow();
  const ids = [planner.id, planner.managerId ?? 0, plan.applicatorId ?? 0, createdBy];
  const staff = await db
    .selectFrom('users')
    .select(['id', 'email'])
    .where(isOneOf('id', ids))
    .where('active', '=', true)
    .execute();
  if (!staff.some(({ id, email }) => id === planner.managerId && email))
    staff.push(...(await listSupervisors(db)));
  return unique([...staff.map(({ email }) => email), plan.applicatorEmail].filter(Boolean));
}

/** The latest file of each open plan. */
function latestExports(db: Db) {
  return db
    .selectFrom('exportPlans')
    .innerJoin('plans', 'plans.id', 'planId')
    .select((eb) => ['planId', eb.fn.max('exportPlans.exportId').as('exportId')])
    .where('status', 'in', OPEN_PLAN_STATUSES)
    .groupBy('planId')
    .orderBy('planId');
}

function latestExportsNear(db: Db, box: Box) {
  // As far as the widest buffer and the widest swath reach together.
  const reach = growBox(box, MOST_BUFFER_FEET * METRES_PER_FOOT * 1.2);
  return latestExports(db)
    .where('exportPlans.exportId', 'in', (eb) =>
      eb
        .selectFrom('exportSites')
        .innerJoin('sites', 'sites.id', 'siteId')
        .select('exportSites.exportId')
        .where(touchesBox(db, 'sites', reach)),
    )
    .execute();
}

type Cause = ({ entryId: number } | { planId: number } | { near: Box }) & {
  /** The entry's place or buffer changed, so even a file that was cut round it is wrong. */
  isReshaped?: boolean;
  sendsMail?: boolean;
};

async function exportsAffected(db: Db, cause: Cause) {
  if ('planId' in cause) return latestExports(db).where('planId', '=', cause.planId).execute();
  if ('near' in cause) return latestExportsNear(db, cause.near);
  const entry = db.selectFrom('noSprayEntries').select(['west', 'south', 'east', 'north']);
  const { box } = withBox(await entry.where('id', '=', cause.entryId).executeTakeFirstOrThrow());
  return latestExportsNear(db, box);
}

/** The file on the aircraft still holds a block that has since been taken off its plan. */
async function groundOfFile(db: Db, plan: Plan, exportId: number): Promise<Parts> {
  const dropped = sql<boolean>`sites.id in (select site_id from export_sites where export_id = ${exportId})
    and sites.id not in (select block_id from plan_blocks join export_plans using (plan_id)
      where export_id = ${exportId}
      union select route_id from plan_routes join export_plans using (plan_id)
      where export_id = ${exportId})`;
  const [blocks, routes] = [
    await readBlockShapes(db, dropped),
    await readRouteShapes(db, { where: dropped }),
  ];
  return joinParts([await groundLeft(db, plan), groundOf(blocks, routes)]);
}

/** Marks the plans whose latest file would spray a do-not-spray entry, and tells their people. */
export async function markStalePlans(write: Write<User | null>, cause: Cause): Promise<void> {
  const { trx, now } = write;
  await lockSection(trx, REGISTRY_LOCK);
  const settings = await readSettings(trx);
  for (const { planId, exportId } of await exportsAffected(trx, cause)) {
    const [plan, file] = [await readPlan(trx, planId), await readExport(trx, exportId)];
    const least = Math.max(leastBufferFeet(settings, file.method), file.bufferFeet);
    const ground = await groundOfFile(trx, plan, exportId);
    const swathFeet = ground.lines.length > 0 ? (plan.swathFeet ?? 0) : 0;
    const near = await entriesNear(trx, {
      ground,
      days: treatmentDays(plan, now, settings.TIME_ZONE),
      kind: file.kind,
      moreFeet: least + swathFeet,
    });
    const wasCut = (id: number) => file.exclusions.some((cut) => !cut.overlayId && cut.id === id);
    const touched = near
      .filter(({ id }) => !('entryId' in cause) || id === cause.entryId)
      .filter((entry) => entry.doNotSpray && !entry.suspendedBy)
      .filter((entry) => entry.distanceFeet <= Math.max(entry.bufferFeet, least) + swathFeet)
      .filter(({ id }) => cause.isReshaped === true || !wasCut(id));
    if (touched.length === 0) continue;
    const marked = await trx
      .insertInto('staleMarks')
      .values(touched.map(({ id }) => ({ planId, exportId, entryId: id, markedAt: now })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('entryId')
      .execute();
    if (marked.length === 0) continue;
    await audit(write, {
      entity: 'plan',
      id: planId,
      subject: plan.name,
      action: 'markedStale',
      after: { file: file.fileName, touchedBy: touched.map(({ name }) => name) },
    });
    if (cause.sendsMail === false) continue;
    // No registrant is named, since a contractor gets this too.
    const text = `A do-not-spray entry now touches the plan ${quoted(plan.name)}. The file ${file.fileName}, and any earlier one, does not keep clear of it.\n\nDo not use that file. Check the plan again, export a new file, and replace the old one on the guidance unit.\n\n${settings.DISTRICT_NAME}`;
    for (const to of await addressesFor(trx, plan, exportId))
      await queueMail(write, { to, subject: `Do not use ${file.fileName}: ${plan.name}`, text });
  }
}

export const stalePlanAlerts: AlertSource = async (db) => {
  const marks = await selectStaleMarks(db)
    .innerJoin('noSprayEntries', 'noSprayEntries.id', 'entryId')
    .select(['plans.id', 'plans.name', 'noSprayEntries.name as entry'])
    .orderBy('plans.id')
    .execute();
  return [...groupBy(marks, ({ id }) => id)].map(([id, own]) => ({
    kind: 'stalePlan',
    id,
    title: `The exported file of ${at(own, 0).name} is stale`,
    detail: `It does not keep clear of ${nameSome(unique(own.map(({ entry }) => entry)))}.`,
    isUrgent: true,
  }));
};
