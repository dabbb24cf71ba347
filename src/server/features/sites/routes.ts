import { sitesApi } from '../../../contract/sites';
import { handle } from '../../http/endpoint';
import { found } from '../../records/refusal';
import { findSite } from './queries';

export const siteEndpoints = [
  handle(sitesApi.kind, async ({ db, params }) =>
    found(await findSite(db, params.id), 'site', params.id),
  ),
];
