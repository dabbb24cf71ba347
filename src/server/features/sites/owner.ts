import type { SiteKind } from '../../../contract/sites';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { findSite } from './queries';

/** The entity under which each kind of site keeps its history. */
export const SITE_ENTITIES = {
  point: 'site',
  line: 'siteLine',
  block: 'block',
  route: 'route',
} as const;

/** A site, as whatever is attached to it knows it. With kinds, a site of another is not found. */
export async function siteAsOwner(db: Db, id: number, kinds?: SiteKind[]) {
  const site = await findSite(db, id);
  const isWanted = site && (kinds?.includes(site.kind) ?? true);
  const { kind, name } = found(
    isWanted ? site : undefined,
    SITE_ENTITIES[kinds?.[0] ?? 'point'],
    id,
  );
  return { table: 'sites' as const, entity: SITE_ENTITIES[kind], id, name };
}
