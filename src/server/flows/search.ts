import { searchApi } from '../../contract/search';
import { whyNotOpen } from '../../domain/rights';
import { readSettings } from '../features/settings/queries';
import { handle } from '../http/endpoint';

const MOST_A_LIST = 5;

export const searchEndpoints = [
  handle(searchApi.find, async (call) => {
    const settings = await readSettings(call.db);
    const found = [];
    for (const { list, find } of call.request.server.listings) {
      const { access } = list.page;
      if (
        !('name' in list.columns) ||
        (typeof access !== 'string' && whyNotOpen(call.actor, access, settings))
      )
        continue;
      for (const { id, name } of await find(call, call.query.search, settings, MOST_A_LIST))
        found.push({ id, name, list: list.path });
    }
    return found;
  }),
];
