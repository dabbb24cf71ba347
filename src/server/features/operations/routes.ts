import type { Changes } from '../../../contract/core/changes';
import { DONE } from '../../../contract/core/fields';
import type { HistoryRoute } from '../../../contract/core/history';
import type { Route } from '../../../contract/core/route';
import {
  type Operation,
  type OperationInput,
  operationList,
  operationsApi,
} from '../../../contract/operations';
import { isOneOf } from '../../db/conditions';
import { type Caller, type Endpoint, handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { readFieldState } from './field-site';
import type { KindOfOperation } from './kind';
import { openOperation, readWhole, reviseOperation, strikeOperation } from './operations';
import {
  matchesOperationFilters,
  OPERATION_SORTS,
  readOperation,
  selectOperations,
  toOperation,
} from './queries';

type Routes = Record<'get' | 'create' | 'update' | 'remove', Route> & { history: HistoryRoute };

/** The endpoints of one kind, for the routes that `defineOperation` gave it. */
export function kindEndpoints<Input extends OperationInput, Row extends Operation>(
  api: Routes,
  kind: KindOfOperation<Input, Row>,
): Endpoint[] {
  type Call = Caller & {
    params: { id: number };
    body: Input & Changes<Input>;
    query: { version: number; reason: string };
  };
  const on = (route: Route, handler: (call: Call) => unknown) => ({ route, handler });
  return [
    on(api.get, ({ db, params }) => readWhole(db, kind, params.id)),
    on(api.history, async ({ db, params }) =>
      readHistory(db, 'operation', (await readOperation(db, params.id, kind.kind)).id),
    ),
    on(api.create, ({ write, body }) => write((w) => openOperation(w, kind, body))),
    on(api.update, ({ write, params, body }) =>
      write((w) => reviseOperation(w, kind, params.id, body)),
    ),
    on(api.remove, ({ write, params, query }) =>
      write((w) => strikeOperation(w, kind, params.id, query)).then(() => DONE),
    ),
  ];
}

export const operationEndpoints = [
  ...listEndpoints(operationList, {
    table: 'operations',
    select: ({ db }, filters) =>
      selectOperations(db)
        .where(matchesOperationFilters(filters))
        .where(isOneOf('operations.kind', filters.kinds)),
    sortBy: { ...OPERATION_SORTS, kind: 'operations.kind' },
    filled: ['startedAt'],
    toRow: toOperation,
  }),
  handle(operationsApi.get, ({ db, params }) => readOperation(db, params.id)),
  handle(operationsApi.fieldState, ({ db, params, now }) => readFieldState(db, params.id, now)),
];
