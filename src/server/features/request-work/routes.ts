import { homeInspectionsApi, responsesApi } from '../../../contract/request-work';
import { kindEndpoints } from '../operations/routes';
import { homeInspection, response } from './operations';

export const requestWorkEndpoints = [
  ...kindEndpoints(responsesApi, response),
  ...kindEndpoints(homeInspectionsApi, homeInspection),
];
