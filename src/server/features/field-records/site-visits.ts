import { siteVisitsApi } from '../../../contract/field-records';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { nameIn } from '../../records/names';
import { requestFish, withdrawFishRequest } from '../fish/operations';
import { checkPicked } from '../../records/options';
import { storing } from '../operations/details';
import type { KindFor } from '../operations/kind';

/** A problem that needs a follow-up brings the site back within this, whatever else was found. */
const FOLLOW_UP_DAYS = 7;

export const selectVisitTypes = (db: Db) => db.selectFrom('siteVisitTypes').selectAll();

export const siteVisit: KindFor<typeof siteVisitsApi> = {
  kind: 'siteVisit',
  input: siteVisitsApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('siteVisits')
      .selectAll()
      .select(nameIn<string>('siteVisitTypes', 'siteVisitTypeId').as('siteVisitType'))
      .select(nameIn('issueTypes', 'issueTypeId').as('issueType'))
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  async prepare(write, input, { site }, before) {
    const { trx } = write;
    const { siteVisitTypeId, issueTypeId, requestsFish } = input;
    const kept = [before?.siteVisitTypeId];
    await checkPicked(trx, 'siteVisitTypes', 'siteVisitTypeId', [siteVisitTypeId], kept);
    await checkPicked(trx, 'issueTypes', 'issueTypeId', [issueTypeId], [before?.issueTypeId]);
    const type = await selectVisitTypes(trx)
      .where('id', '=', siteVisitTypeId)
      .executeTakeFirstOrThrow();
    const issue = await trx
      .selectFrom('issueTypes')
      .select(['name', 'needsFollowUp'])
      .where('id', '=', issueTypeId ?? 0)
      .executeTakeFirst();
    const hasFish = input.hasFish || type.meansFishPresent;
    const days = type.reinspectionDays ?? site?.inspectionDays;
    const notes = [
      hasFish && !type.meansFishPresent && 'fish seen',
      requestsFish && 'fish requested',
    ];
    return {
      summary: [type.name, issue?.name, ...notes].filter(Boolean).join('; '),
      reinspectDays: issue?.needsFollowUp ? Math.min(days ?? Infinity, FOLLOW_UP_DAYS) : days,
      async store(operationId) {
        const details = { siteVisitTypeId, issueTypeId, hasFish, requestsFish };
        await storing(trx, 'siteVisits', details)(operationId);
        if (requestsFish === (before?.requestsFish ?? false) || !site) return;
        await (requestsFish
          ? requestFish(write, { siteId: site.id, operationId, notes: input.comments })
          : withdrawFishRequest(write, operationId));
      },
    };
  },
  undo: (write, { id }) => withdrawFishRequest(write, id),
  snapshot: (visit) => pickFields(visit, ['siteVisitType', 'issueType', 'hasFish', 'requestsFish']),
};
