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

/** Puts a request's address on file, unless it is there already or has no position. */
export async function setRequestAddress(
  { trx }: Write,
  serviceRequestId: number,
  address: string,
  position: Position | null,
): Promise<void> {
  await trx.deleteFrom('addresses').where('serviceRequestId', '=', serviceRequestId).execute();
  const key = searchKey(address);
  const twins = trx.selectFrom('addresses').select('id').where('searchKey', '=', key);
  if (!key || !position || (await twins.executeTakeFirst())) return;
  const place = geometryColumns({ type: 'Point', coordinates: position });
  await insertMany(trx, 'addresses', [{ serviceRequestId, address, searchKey: key, ...place }]);
}

/** A site without an address has no row. */
export async function setSiteAddress(
  write: Write,
  site: { siteId: number; address: string; position: Position },
): Promise<void> {
  await write.trx.deleteFrom('addresses').where('siteId', '=', site.siteId).execute();
  if (site.address) await addSiteAddresses(write, [site]);
}
