import { lookupsApi } from '../../../contract/lookups';
import { handle } from '../../http/endpoint';
import { listActionTypes } from '../activities/queries';
import { readOptions } from '../../records/options';
import { listStatuses } from '../service-requests/statuses';
import { listSiteTypes } from '../sites/queries';
import { listZones } from '../zones/queries';

export const lookupEndpoints = [
  handle(lookupsApi.get, async ({ db }) => ({
    siteTypes: await listSiteTypes(db),
    requestStatuses: await listStatuses(db),
    zones: await listZones(db),
    segments: await readOptions(db, 'segments'),
    actionTypes: await listActionTypes(db),
  })),
];
