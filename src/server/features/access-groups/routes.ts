import { groupList, type GroupInput, groupsApi } from '../../../contract/access-groups';
import { DONE } from '../../../contract/core/fields';
import { compares } from '../../db/conditions';
import { type Caller, handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import { readOptions } from '../../records/options';
import { createGroup, deleteGroup, setGroupActive, updateGroup } from './operations';
import { readGroup, selectGroups } from './queries';

function checkColumns({ request }: Caller, columns: GroupInput['columns'] = {}): void {
  for (const [path, keys] of Object.entries(columns)) {
    const known =
      request.server.listings.find(({ list }) => list.path === path)?.list.columns ?? {};
    const stray = keys.find((key) => !Object.hasOwn(known, key));
    if (stray !== undefined)
      throw invalidField('columns', `There is no column ${stray} in ${path}`);
  }
}

export const groupEndpoints = [
  ...listEndpoints(groupList, {
    table: 'accessGroups',
    isSmall: true,
    select: ({ db }, filters) =>
      selectGroups(db)
        .where(compares('active', '=', filters.active))
        .where(compares('isAdmin', '=', filters.isAdmin)),
    sortBy: { name: 'sortKey' },
    toRow: (row) => row,
  }),
  handle(groupsApi.options, ({ db }) => readOptions(db, 'accessGroups')),
  handle(groupsApi.get, ({ db, params }) => readGroup(db, params.id)),
  handle(groupsApi.history, ({ db, params }) => readHistory(db, 'accessGroup', params.id)),
  handle(groupsApi.create, (call) => {
    checkColumns(call, call.body.columns);
    return call.write((w) => createGroup(w, call.body));
  }),
  handle(groupsApi.update, (call) => {
    checkColumns(call, call.body.columns);
    return call.write((w) => updateGroup(w, call.params.id, call.body));
  }),
  handle(groupsApi.setActive, ({ write, params, body }) =>
    write((w) => setGroupActive(w, params.id, body)),
  ),
  handle(groupsApi.remove, async ({ write, params, query }) => {
    await write((w) => deleteGroup(w, params.id, query.version));
    return DONE;
  }),
];
