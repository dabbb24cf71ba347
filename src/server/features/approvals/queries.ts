import { sql } from 'kysely';
import type { Waiting } from '../../../contract/approvals';
import type { User } from '../../../contract/users';
import { whyNotDecideActivity } from '../../../domain/rules/activities';
import type { Routed } from '../../../domain/rules/people';
import type { Db } from '../../db/tables';
import { userName } from '../../records/names';
import { selectActivities, toActivity } from '../activities/queries';
import { DECIDES_BLOCK, selectRequests, toRequest, withAcres } from '../plan-requests/queries';
import { selectReconciliations } from '../reconciliations/queries';
import { sitesOfKind } from '../sites/queries';
import { approverColumns } from '../users/queries';

export async function waitingRequests(db: Db): Promise<(Waiting & Routed)[]> {
  const rows = await selectRequests(db)
    .where('planRequests.status', '=', 'pending')
    .orderBy('planRequests.id')
    .execute();
  return rows.map((row) => ({
    ...toRequest(row),
    kind: 'planRequest',
    name: row.blockName,
    submittedAt: row.requestedAt,
    submittedBy: row.requestedBy,
  }));
}

export async function waitingBlocks(db: Db): Promise<(Waiting & Routed)[]> {
  const rows = await sitesOfKind(db, 'block')
    .select(['id', 'version', 'name', 'areaSquareMetres', 'submittedAt'])
    .select(userName('sites.submittedBy').as('submittedBy'))
    .select(approverColumns('sites.submittedBy', 'sites', sql`true`))
    .where('approval', '=', 'pending')
    .where(
      sql<boolean>`not exists (select 1 from plan_requests where block_id = sites.id and ${DECIDES_BLOCK})`,
    )
    .where('active', '=', true)
    .orderBy('submittedAt')
    .orderBy('sortKey')
    .$narrowType<{ submittedAt: string }>()
    .execute();
  return rows.map((row) => ({ ...withAcres(row), kind: 'block', blockId: row.id }));
}

export async function waitingCounts(db: Db): Promise<Waiting[]> {
  const rows = await selectReconciliations(db)
    .where('status', '=', 'pending')
    .orderBy('submittedAt')
    .$narrowType<{ submittedAt: string; submittedBy: string; varianceCents: number }>()
    .execute();
  return rows.map((row) => ({ ...row, kind: 'reconciliation' }));
}

export async function waitingActivities(db: Db, user: User): Promise<Waiting[]> {
  const stored = await selectActivities(db)
    .where('status', '=', 'pending')
    .orderBy('startedAt')
    .execute();
  return stored
    .map(toActivity)
    .filter((activity) => !whyNotDecideActivity(user, activity))
    .map((activity) => ({
      ...activity,
      kind: 'activity',
      hours: activity.hours ?? 0,
      submittedAt: activity.endedAt ?? activity.startedAt,
      submittedBy: activity.user,
    }));
}
