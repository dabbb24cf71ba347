import { sql } from 'kysely';
import type { SiteKind } from '../../../contract/sites';
import { groupBy } from '../../../domain/arrays';
import { lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';

/**
 * Counting is the one part of a list's page that grows with the district. So `site_counts` holds
 * the totals of point sites and lines, under the same column names as `sites`.
 */

interface Counted {
  kind: SiteKind;
  siteTypeId: number;
  active?: boolean | undefined;
  importBatchId?: number | null | undefined;
}

export async function addToCounts(trx: Db, sites: readonly Counted[], each: 1 | -1): Promise<void> {
  const keys = sites
    .filter(({ kind }) => kind === 'point' || kind === 'line')
    .map(({ kind, siteTypeId, active = true, importBatchId }) => ({
      kind,
      siteTypeId,
      active,
      importBatchId: importBatchId ?? 0,
    }));
  // Two writers that each took some of the rows could wait for one another for ever.
  if (keys.length > 0) await lockSection(trx, 'site counts');
  for (const [key, ...others] of groupBy(keys, (one) => Object.values(one).join()).values()) {
    const total = each * (1 + others.length);
    if (key)
      await trx
        .insertInto('siteCounts')
        .values({ ...key, total })
        .onConflict((conflict) =>
          conflict
            .columns(['kind', 'siteTypeId', 'active', 'importBatchId'])
            .doUpdateSet({ total: sql`site_counts.total + ${total}` }),
        )
        .execute();
  }
}

/** Call it before the site's row changes. */
export async function moveInCounts(trx: Db, id: number, to: Partial<Counted>): Promise<void> {
  if (to.siteTypeId === undefined && to.active === undefined) return;
  const was = await trx
    .selectFrom('sites')
    .select(['kind', 'siteTypeId', 'active', 'importBatchId'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { siteTypeId = was.siteTypeId, active = was.active } = to;
  if (siteTypeId === was.siteTypeId && active === was.active) return;
  await addToCounts(trx, [was], -1);
  await addToCounts(trx, [{ ...was, siteTypeId, active }], 1);
}
