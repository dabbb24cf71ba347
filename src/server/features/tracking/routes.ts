import { DONE } from '../../../contract/core/fields';
import { trackingApi } from '../../../contract/tracking';
import { whyNotUseLocation } from '../../../domain/rules/tracking';
import { handle } from '../../http/endpoint';
import { enforce } from '../../records/refusal';
import { readSettings } from '../settings/queries';
import { sharePosition } from './operations';
import { readPositions } from './queries';

export const trackingEndpoints = [
  handle(trackingApi.list, async ({ db, actor, now, query }) => {
    enforce(whyNotUseLocation(actor, await readSettings(db)));
    return readPositions(db, now, query.date);
  }),
  handle(trackingApi.share, async ({ write, body }) => {
    await write((w) => sharePosition(w, body));
    return DONE;
  }),
];
