import { sql } from 'kysely';
import type { MissionFile } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import type { LogChoices } from '../../../domain/missions/choices';
import { describeBreach } from '../../../domain/missions/wording';
import { whyNotAddMissionFile } from '../../../domain/rules/missions';
import { boxColumns } from '../../db/columns';
import { lockRows } from '../../db/dialect';
import { audit, type Snapshot } from '../../records/audit';
import { enforce, found, invalidField } from '../../records/refusal';
import { keepUpload, readUpload } from '../../records/uploads';
import type { Write } from '../../records/write';
import { queueMail } from '../mail/operations';
import { readPlan } from '../plans/queries';
import { listSupervisors } from '../users/queries';
import { ALREADY_ADDED, plansWithFile, type TakenIn } from './intake';
import { readMissionFile, readPlanTreatments } from './queries';

export async function holdPlan({ trx }: Write, id: number): Promise<Plan> {
  await lockRows(trx, 'plans', [id]);
  return readPlan(trx, id);
}

/** What happens to a plan's files is told in the plan's own history. */
export const notePlan = (write: Write, plan: Plan, action: string, after: Snapshot) =>
  audit(write, { entity: 'plan', id: plan.id, subject: plan.name, action, before: {}, after });

const snapshot = ({ name, sha256, breaches }: MissionFile) => ({
  missionFile: name,
  checksum: sha256,
  breaches: breaches.map(describeBreach),
});

export async function addMissionFile(
  write: Write,
  planId: number,
  stored: { uploadId: number; trackSha256: string | null },
  { source, swathFeet, log, notes, breaches, choices, ground, box }: TakenIn,
): Promise<MissionFile> {
  const { trx, actor, now } = write;
  const plan = await holdPlan(write, planId);
  enforce(whyNotAddMissionFile(plan.status));
  const { name, sha256 } = await readUpload(trx, stored.uploadId, actor.id);
  enforce(
    (await plansWithFile(trx, sha256)).some(({ id }) => id === planId) ? ALREADY_ADDED : null,
  );
  await keepUpload(write, stored.uploadId);
  const { id } = await trx
    .insertInto('missionFiles')
    .values({
      ...{ ...stored, ...ground, ...boxColumns(box), planId, name, source, swathFeet },
      startedAt: log?.startedAt ?? null,
      endedAt: log?.endedAt ?? null,
      choices: JSON.stringify(choices),
      summary: JSON.stringify({ log, notes, breaches }),
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const file = await readMissionFile(trx, id);
  await notePlan(write, plan, breaches.length > 0 ? 'breach logged' : 'file added', snapshot(file));
  return file;
}

/** A beekeeper who is told the same night can still close the hives, so this does not wait. */
export async function mailBreaches(write: Write, plan: Plan, file: MissionFile, origin: string) {
  if (file.breaches.length === 0) return;
  const planner = write.trx
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('active', '=', true)
    .where(sql<boolean>`id = (select created_by from plans where id = ${plan.id})`);
  const people = [...(await listSupervisors(write.trx)), ...(await planner.execute())];
  const text = [
    `${file.name}, added to the plan ${plan.name}, shows:`,
    file.breaches.map(describeBreach).join('\n'),
    `${origin}/app/treatmentplan/asapplied/${plan.id}\n`,
  ].join('\n\n');
  for (const to of new Set(people.flatMap(({ email }) => email || [])))
    await queueMail(write, { to, subject: `Breach in ${plan.name}`, text });
}

async function holdFile(write: Write, id: number) {
  const plan = await holdPlan(write, (await readMissionFile(write.trx, id)).planId);
  return { plan, file: await readMissionFile(write.trx, id) };
}

/** Its treatment record stays, and so does the stock that it drew. */
export async function removeMissionFile(write: Write, id: number, reason: string): Promise<void> {
  const { plan, file } = await holdFile(write, id);
  await write.trx.deleteFrom('missionFiles').where('id', '=', id).execute();
  await notePlan(write, plan, 'file removed', { ...snapshot(file), reason });
}

export async function linkMissionFile(write: Write, id: number, treatmentId: number | null) {
  const { plan, file } = await holdFile(write, id);
  const treatment = (await readPlanTreatments(write.trx, plan.id)).find(
    (one) => one.id === treatmentId,
  );
  enforce(file.log ? null : 'A drift file belongs to the plan, and not to one treatment.');
  if (treatmentId !== null && !treatment)
    throw invalidField('treatmentId', `This plan has no treatment ${treatmentId}`);
  await write.trx.updateTable('missionFiles').set({ treatmentId }).where('id', '=', id).execute();
  await notePlan(write, plan, treatment ? 'log recorded' : 'log unlinked', {
    missionFile: file.name,
    treatment: treatment?.summary,
  });
  return readMissionFile(write.trx, id);
}

export async function addFollowUp(write: Write, plan: Plan, followUp: Plan): Promise<void> {
  await write.trx
    .insertInto('planFollowUps')
    .values({ planId: plan.id, followUpId: followUp.id })
    .execute();
  await notePlan(write, plan, 'followed up', { followUp: followUp.name });
}

export async function addGapBlock({ trx }: Write, blockId: number, cutFromId: number) {
  const earlier = trx.selectFrom('gapBlocks').select('wholeId').where('blockId', '=', cutFromId);
  const { wholeId } = (await earlier.executeTakeFirst()) ?? { wholeId: cutFromId };
  await trx.insertInto('gapBlocks').values({ blockId, wholeId }).execute();
}

export async function savePreset(
  write: Write,
  { name, choices }: { name: string; choices: LogChoices },
) {
  const values = { choices: JSON.stringify(choices) };
  const { id } = await write.trx
    .insertInto('missionPresets')
    .values({ name, ...values })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(values))
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(write, { entity: 'missionPreset', id, action: 'saved', after: { name } });
  return { id, name, choices };
}

export async function removePreset(write: Write, id: number): Promise<void> {
  const gone = write.trx.deleteFrom('missionPresets').where('id', '=', id).returning('name');
  const before = found(await gone.executeTakeFirst(), 'preset', id);
  await audit(write, { entity: 'missionPreset', id, action: 'deleted', before });
}
