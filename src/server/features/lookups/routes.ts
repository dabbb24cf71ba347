import { lookupsApi } from '../../../contract/lookups';
import { handle } from '../../http/endpoint';
import { listActionTypes } from '../activities/queries';
import { listSiteTypes } from '../sites/queries';
import { listZones } from '../zones/queries';

export const lookupEndpoints = [
  handle(lookupsApi.get, async ({ db }) => ({
    siteTypes: await listSiteTypes(db),
    zones: await listZones(db),
    actionTypes: await listActionTypes(db),
  })),
];
