import { chunk, unique } from '../../../domain/arrays';
import { boxOf, indexByBox } from '../../../domain/geometry/box';
import { partsOf, pathsOf } from '../../../domain/geometry/parts';
import { covers } from '../../../domain/geometry/rings';
import type { Geometry } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import type { Db } from '../../db/tables';

export interface Water {
  name: string | null;
  isWatersOfUs: boolean;
  permitId: number | null;
}

const IDS_A_QUERY = 5000;

const holdsSomeOf = (area: Geometry, other: Geometry) =>
  pathsOf(partsOf(other))
    .flat()
    .some((position) => covers(partsOf(area).polygons, position));

/** The waters that each site names. A block names none, and takes those of the sites within it. */
export async function readWaters(db: Db, siteIds: number[]): Promise<Map<number | null, Water[]>> {
  const stored = await db
    .selectFrom('sites')
    .leftJoin('waters', 'waters.id', 'waterId')
    .select(['sites.id', 'geometry', 'sites.isWatersOfUs as isFlagged', 'waters.isWatersOfUs'])
    .select(['waters.name', 'npdesPermitId as permitId'])
    .where((eb) => eb.or([eb('waterId', 'is not', null), eb('sites.isWatersOfUs', '=', true)]))
    .execute();
  const wet = stored.map((site) => ({
    ...site,
    isWatersOfUs: site.isFlagged || site.isWatersOfUs === true,
    geometry: fromWkb(site.geometry),
  }));
  const waters = new Map<number | null, Water[]>(wet.map((site) => [site.id, [site]]));
  const near = indexByBox(wet, ({ geometry }) => boxOf(geometry));
  for (const ids of wet.length > 0 ? chunk(unique(siteIds), IDS_A_QUERY) : []) {
    const blocks = db.selectFrom('sites').select(['id', 'geometry']).where('kind', '=', 'block');
    for (const { id, geometry } of await blocks.where('id', 'in', ids).execute()) {
      const area = fromWkb(geometry);
      waters.set(
        id,
        near(boxOf(area)).filter((site) => holdsSomeOf(area, site.geometry)),
      );
    }
  }
  return waters;
}
