import { isOneOf } from '../../db/conditions';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { audit } from '../../records/audit';
import type { Write } from '../../records/write';
import { checkSitesExist, updateSite } from './operations';

const SIDES = {
  block: { column: 'blockId', other: 'route', otherColumn: 'routeId' },
  route: { column: 'routeId', other: 'block', otherColumn: 'blockId' },
} as const;
type Side = keyof typeof SIDES;

/** The routes of a block, or the blocks of a route. */
export function linkedSites(db: Db, side: Side, id: number) {
  const { column, otherColumn } = SIDES[side];
  return db
    .selectFrom('blockRoutes')
    .innerJoin('sites', 'sites.id', otherColumn)
    .select(['sites.id', 'sites.name', 'sites.version'])
    .where(column, '=', id)
    .orderBy('sortKey')
    .execute();
}

/**
 * Both forms show a link, so the far end gets a new version too. Otherwise a form opened
 * earlier on that end would save its old list, and quietly undo this.
 */
export async function setLinks(
  write: Write,
  side: Side,
  site: { id: number; name: string },
  otherIds: number[],
): Promise<void> {
  const { trx } = write;
  const { column, other, otherColumn } = SIDES[side];
  await checkSitesExist(trx, other, otherIds, `${other}Ids`);
  const before = await linkedSites(trx, side, site.id);
  const removed = before.filter(({ id }) => !otherIds.includes(id));
  const addedIds = otherIds.filter((otherId) => !before.some(({ id }) => id === otherId));
  await trx
    .deleteFrom('blockRoutes')
    .where(column, '=', site.id)
    .where(
      isOneOf(
        otherColumn,
        removed.map(({ id }) => id),
      ),
    )
    .execute();
  const links = addedIds.map((id) =>
    side === 'block' ? { blockId: site.id, routeId: id } : { blockId: id, routeId: site.id },
  );
  await insertMany(trx, 'blockRoutes', links);
  const added = (await linkedSites(trx, side, site.id)).filter(({ id }) => addedIds.includes(id));
  for (const { id, version } of [...added, ...removed]) {
    await updateSite(write, id, {});
    const action = addedIds.includes(id) ? 'linked' : 'unlinked';
    await audit(write, {
      entity: other,
      id,
      version: version + 1,
      action,
      after: { [side]: site.name },
    });
  }
}
