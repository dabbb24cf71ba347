import type { RecordsLink } from '../../../contract/core/report';
import { paths } from '../../ui/paths';

/** The screen of each list that a figure can lead to, and of one record in it. */
const SCREENS: Record<string, { list?: string; one?: (id: number) => string }> = {
  '/activities': { list: paths.activities },
  '/inventory-reconciliations': { one: paths.count },
  '/invoices': { list: paths.invoices, one: paths.invoice },
  '/pools': { list: paths.pools },
  '/samples': { one: paths.sample },
  '/service-requests': { list: paths.serviceRequests },
  '/stock-movements': { list: paths.ledger },
  '/trap-collections': { list: paths.traps },
  '/treatments': { list: paths.treatments, one: paths.anyOperation },
};

/** A report's screen has the path of its route. */
export function screenOf({ path, query }: RecordsLink): string {
  const { list = `/app${path}`, one } = SCREENS[path] ?? {};
  return one && query.ids ? one(Number(query.ids)) : `${list}?${new URLSearchParams(query)}`;
}
