import { DONE } from '../../../contract/core/fields';
import { entryList, noSprayApi as api } from '../../../contract/no-spray';
import { fromWkb } from '../../../domain/geometry/wkb';
import { withBox } from '../../db/columns';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { createEntry, moveEntry, updateEntry } from './operations';
import { readEntry, selectEntries } from './queries';
import { signUp } from './sign-up';

export const noSprayEndpoints = [
  ...listEndpoints(entryList, {
    table: 'noSprayEntries',
    select: ({ db }, filters) =>
      selectEntries(db)
        .where(isOneOf('status', filters.statuses))
        .where(isOneOf('kind', filters.kinds))
        .where(compares('doNotSpray', '=', filters.doNotSpray))
        .where(compares('expiresOn', '>=', filters.expiresFrom))
        .where(compares('expiresOn', '<=', filters.expiresTo)),
    sortBy: { name: 'sortKey' },
    toRow: withBox,
  }),
  layerEndpoint(
    api.layer,
    async ({ db }, scope) => {
      const rows = await selectEntries(db)
        .select('geometry')
        .where(scope('noSprayEntries.id', isOneOf('status', ['pending', 'confirmed'])))
        .execute();
      return rows.map(({ id, geometry, ...properties }) => ({
        id,
        geometry: fromWkb(geometry),
        properties,
      }));
    },
    { entity: 'noSprayEntry', list: entryList },
  ),
  handle(api.get, ({ db, params }) => readEntry(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'noSprayEntry', params.id)),
  handle(api.create, ({ write, body }) => write((w) => createEntry(w, body))),
  handle(api.update, ({ write, params, body }) => write((w) => updateEntry(w, params.id, body))),
  handle(api.setStatus, ({ write, params, body }) => write((w) => moveEntry(w, params.id, body))),
  handle(api.signUp, async (call) => {
    await signUp(call, call.body);
    return DONE;
  }),
];
