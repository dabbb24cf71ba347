import type { Position } from '../../../domain/geometry/types';
import { searchKey } from '../../../domain/text';
import { geometryColumns } from '../../db/columns';
import { insertMany } from '../../db/insert-many';
import type { Write } from '../../records/write';

export function addSiteAddresses(
  { trx }: Write,
  sites: { siteId: number; address: string; position: Position }[],
): Promise<void> {
  const rows = sites.map(({ siteId, address, position }) => ({
    siteId,
    address,
    searchKey: searchKey(address),
    ...geometryColumns({ type: 'Point', coordinates: position }),
  }));
  return insertMany(trx, 'addresses', rows);
}

/** A site without an address has no row. */
export async function setSiteAddress(
  write: Write,
  site: { siteId: number; address: string; position: Position },
): Promise<void> {
  await write.trx.deleteFrom('addresses').where('siteId', '=', site.siteId).execute();
  if (site.address) await addSiteAddresses(write, [site]);
}
