import { deadBirdList, deadBirdsApi } from '../../../contract/dead-birds';
import { isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { passesSampleFilters, SAMPLE_SORTS, withPosition } from '../samples/queries';
import { todayOf } from '../settings/queries';
import { reportDeadBird, updateDeadBird } from './operations';
import { readDeadBird, selectDeadBirds } from './queries';

export const deadBirdEndpoints = [
  ...listEndpoints(deadBirdList, {
    table: 'samples',
    select: (call, filters, settings) =>
      selectDeadBirds(call.db)
        .where(passesSampleFilters('carcass', filters, todayOf(call, settings)))
        .where(isOneOf('deadBirds.condition', filters.conditions)),
    sortBy: { ...SAMPLE_SORTS, address: 'deadBirds.address' },
    filled: ['collectedOn'],
    toRow: withPosition,
  }),
  handle(deadBirdsApi.get, ({ db, params }) => readDeadBird(db, params.id)),
  handle(deadBirdsApi.create, ({ write, body }) => write((w) => reportDeadBird(w, body))),
  handle(deadBirdsApi.update, ({ write, params, body }) =>
    write((w) => updateDeadBird(w, params.id, body)),
  ),
];
