import { emergenciesApi as api, emergencyList } from '../../../contract/emergencies';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { declareEmergency, endEmergency } from './operations';
import { readEmergency, selectEmergencies } from './queries';

export const emergencyEndpoints = [
  ...listEndpoints(emergencyList, {
    table: 'healthEmergencies',
    isSmall: true,
    select: ({ db }) => selectEmergencies(db),
    sortBy: { name: 'sortKey' },
    toRow: (row) => row,
  }),
  handle(api.get, ({ db, params }) => readEmergency(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'healthEmergency', params.id)),
  handle(api.create, ({ write, body }) => write((w) => declareEmergency(w, body))),
  handle(api.end, ({ write, params, body }) =>
    write((w) => endEmergency(w, params.id, body.version)),
  ),
];
