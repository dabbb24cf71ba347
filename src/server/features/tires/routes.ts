import { DONE } from '../../../contract/core/fields';
import { tireList, tiresApi as api } from '../../../contract/tires';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { addCollection, deleteCollection, updateCollection } from './operations';
import { readCollection, readTireTotals, selectCollections } from './queries';

export const tireEndpoints = [
  ...listEndpoints(tireList, {
    table: 'tireCollections',
    isSmall: true,
    select: ({ db }, filters) => selectCollections(db, filters),
    sortBy: { name: 'sortKey' },
    toRow: (stored) => stored,
  }),
  handle(api.totals, ({ db, query }) => readTireTotals(db, query)),
  handle(api.get, ({ db, params }) => readCollection(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'tireCollection', params.id)),
  handle(api.create, ({ write, body }) => write((w) => addCollection(w, body))),
  handle(api.update, ({ write, params, body }) =>
    write((w) => updateCollection(w, params.id, body)),
  ),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => deleteCollection(w, params.id, query.version)).then(() => DONE),
  ),
];
