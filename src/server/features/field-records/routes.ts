import {
  impoundmentsApi,
  landingRatesApi,
  rainCollectionsApi,
  samplePickupsApi,
  siteVisitsApi,
  trapSiteConditionsApi,
  visitTypesApi,
} from '../../../contract/field-records';
import { handle } from '../../http/endpoint';
import { kindEndpoints } from '../operations/routes';
import {
  impoundment,
  landingRate,
  rainCollection,
  samplePickup,
  trapSiteCondition,
} from './readings';
import { selectVisitTypes, siteVisit } from './site-visits';

export const fieldRecordEndpoints = [
  handle(visitTypesApi.offered, ({ db }) =>
    selectVisitTypes(db).where('active', '=', true).orderBy('id').execute(),
  ),
  ...kindEndpoints(siteVisitsApi, siteVisit),
  ...kindEndpoints(landingRatesApi, landingRate),
  ...kindEndpoints(rainCollectionsApi, rainCollection),
  ...kindEndpoints(samplePickupsApi, samplePickup),
  ...kindEndpoints(impoundmentsApi, impoundment),
  ...kindEndpoints(trapSiteConditionsApi, trapSiteCondition),
];
