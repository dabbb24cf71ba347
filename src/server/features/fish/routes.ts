import { DONE } from '../../../contract/core/fields';
import { fishApi as api, fishList } from '../../../contract/fish';
import { localDate } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { districtDay } from '../settings/queries';
import {
  addFishRequest,
  cancelFishRequest,
  deleteFishRequest,
  updateFishRequest,
} from './operations';
import { isDue, readFishRequest, readFishTotals, selectFishRequests } from './queries';
import { followUpFish, stockFish, unstockFish } from './stocking';

export const fishEndpoints = [
  ...listEndpoints(fishList, {
    table: 'fishRequests',
    isSmall: true,
    select: ({ db, now }, filters, { TIME_ZONE }) =>
      selectFishRequests(db)
        .where(isOneOf('status', filters.statuses))
        .where(isOneOf('handover', filters.handovers))
        .where(isOneOf('userId', filters.userIds))
        .where(isOneOf('fishTankId', filters.fishTankIds))
        .where(compares('siteId', '=', filters.siteId))
        .where(compares('stockedOn', '>=', filters.stockedFrom))
        .where(compares('stockedOn', '<=', filters.stockedTo))
        .where(compares(isDue(localDate(now, TIME_ZONE)), '=', filters.isDue)),
    sortBy: { name: 'sortKey' },
    toRow: (stored) => stored,
  }),
  handle(api.totals, async ({ db, now }) => readFishTotals(db, await districtDay(db, now))),
  handle(api.get, ({ db, params }) => readFishRequest(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'fishRequest', params.id)),
  handle(api.create, ({ write, body }) => write((w) => addFishRequest(w, body))),
  handle(api.update, ({ write, params, body }) =>
    write((w) => updateFishRequest(w, params.id, body)),
  ),
  handle(api.stock, ({ write, params, body }) => write((w) => stockFish(w, params.id, body))),
  handle(api.unstock, ({ write, params, body }) => write((w) => unstockFish(w, params.id, body))),
  handle(api.followUp, ({ write, params, body }) => write((w) => followUpFish(w, params.id, body))),
  handle(api.cancel, ({ write, params, body }) =>
    write((w) => cancelFishRequest(w, params.id, body)),
  ),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => deleteFishRequest(w, params.id, query.version)).then(() => DONE),
  ),
];
