import { lockRows } from '../../db/dialect';
import { audit } from '../../records/audit';
import type { Write } from '../../records/write';
import { updateSite } from '../sites/operations';
import { SITE_ENTITIES } from '../sites/owner';
import { operationsAt } from './queries';

/**
 * A site is due when its latest operation says. The date is only written when that changes, so
 * one that a person has since typed on the site outlasts corrections to older operations.
 *
 * `change` is given the date that the site has without any operation.
 */
export async function keepingSiteDue<T>(
  write: Write,
  siteId: number | null,
  change: (dueBefore: string | null) => Promise<T>,
): Promise<T> {
  const { trx } = write;
  if (siteId === null) return change(null);
  await lockRows(trx, 'sites', [siteId]);
  const site = await trx
    .selectFrom('sites')
    .select(['name', 'kind', 'version', 'nextDueOn'])
    .where('id', '=', siteId)
    .executeTakeFirstOrThrow();
  const ruling = operationsAt(trx, siteId)
    .select(['id', 'reinspectOn', 'dueBefore'])
    .where('reinspectOn', 'is not', null)
    .limit(1);
  const before = await ruling.executeTakeFirst();
  const dueBefore = before ? before.dueBefore : site.nextDueOn;
  const result = await change(dueBefore);
  const after = await ruling.executeTakeFirst();

  const nextDueOn = after?.reinspectOn ?? dueBefore;
  const isSameRuling = before?.id === after?.id && before?.reinspectOn === after?.reinspectOn;
  const hasDueDate = site.kind === 'point' || site.kind === 'line';
  if (isSameRuling || !hasDueDate || nextDueOn === site.nextDueOn) return result;
  await updateSite(write, siteId, { nextDueOn });
  await audit(write, {
    entity: SITE_ENTITIES[site.kind],
    id: siteId,
    version: site.version + 1,
    action: 'reinspectionSet',
    subject: site.name,
    before: { nextDueOn: site.nextDueOn },
    after: { nextDueOn },
  });
  return result;
}
