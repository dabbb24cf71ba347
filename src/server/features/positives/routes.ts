import { sql } from 'kysely';
import { positivesApi, responseList } from '../../../contract/positives';
import { boxOf } from '../../../domain/geometry/box';
import { responseCircle } from '../../../domain/rules/positives';
import { SOURCE_LABELS, type SampleSource } from '../../../domain/rules/samples';
import { isInPeriod, isOneOf, orPastWeek } from '../../db/conditions';
import { matchesSearch } from '../../db/dialect';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { pointsOf } from '../readings/points';
import { districtDay, todayOf } from '../settings/queries';
import { updateResponse } from './operations';
import { isListedResponse, readResponse, selectResponses, toResponse } from './queries';

const layerOf = (source: SampleSource) =>
  handle(positivesApi.layers[source], async ({ db, now, query: { since: _, ...query } }) => {
    const today = await districtDay(db, now);
    const usual = sql<boolean>`(positive_responses.status = 'open' or (positive_responses.status = 'completed'
      and ${isInPeriod('testedOn', orPastWeek({}), today)}))`;
    // A withdrawn result is no positive, so it is drawn only for someone who asks for it.
    const statuses =
      query.statuses ?? (query.ids ? undefined : ['open' as const, 'completed' as const]);
    const rows = await selectResponses(db)
      .where('source', '=', source)
      .where(isOneOf('positiveResponses.id', query.ids))
      .where(
        Object.keys(query).length === 0 ? usual : isListedResponse({ ...query, statuses }, today),
      )
      .$if(Boolean(query.search), (found) =>
        found.where(matchesSearch(db, 'samples', query.search ?? '')),
      )
      .orderBy('testedOn')
      .execute();
    const circled = rows
      .map(toResponse)
      .map((row) => ({ ...row, bbox: boxOf(responseCircle(row.position, row.radiusMiles)) }));
    return pointsOf(now, circled, (row) => row);
  });

export const positiveEndpoints = [
  ...listEndpoints(responseList, {
    table: 'positiveResponses',
    searchIn: 'samples',
    select: (call, filters, settings) =>
      selectResponses(call.db).where(isListedResponse(filters, todayOf(call, settings))),
    sortBy: { sample: 'samples.sortKey', status: 'positiveResponses.status' },
    filled: ['testedOn'],
    toRow: toResponse,
  }),
  ...(Object.keys(SOURCE_LABELS) as SampleSource[]).map(layerOf),
  handle(positivesApi.get, ({ db, params }) => readResponse(db, params.id)),
  handle(positivesApi.history, ({ db, params }) => readHistory(db, 'positiveResponse', params.id)),
  handle(positivesApi.update, ({ write, params, body }) =>
    write((w) => updateResponse(w, params.id, body)),
  ),
];
