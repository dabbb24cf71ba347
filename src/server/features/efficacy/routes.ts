import { DONE } from '../../../contract/core/fields';
import { efficacyApi } from '../../../contract/efficacy';
import { handle } from '../../http/endpoint';
import { readPlan } from '../plans/queries';
import { setControlSite } from './operations';
import { readEfficacy } from './queries';

export const efficacyEndpoints = [
  handle(efficacyApi.get, async ({ db, now, params, query }) =>
    readEfficacy(db, await readPlan(db, params.id), now, query),
  ),
  handle(efficacyApi.setControlSite, ({ write, params, body }) =>
    write((w) => setControlSite(w, params.id, body)).then(() => DONE),
  ),
];
