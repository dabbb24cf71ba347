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
