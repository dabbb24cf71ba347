import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import { serviceRequestLayer, serviceRequestList } from '../../../contract/service-request-list';
import { requestDocuments, serviceRequestsApi as api } from '../../../contract/service-requests';
import type { Position } from '../../../domain/geometry/types';
import {
  PERIOD_DAYS,
  requestNumber,
  UNFINISHED_STAGES,
} from '../../../domain/rules/service-requests';
import { addDays } from '../../../domain/time';
import { isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { pointLayerEndpoint } from '../../http/point-layer-endpoint';
import { readHistory } from '../../records/audit';
import { loadFile } from '../../records/files';
import { found } from '../../records/refusal';
import { documentEndpoints } from '../documents/routes';
import { mailing } from './mailing';
import { asOwner, createRequest, deleteRequest, updateRequest } from './operations';
import { readRequest, searchRequests, selectPhotos } from './queries';

export const serviceRequestEndpoints = [
  ...listEndpoints(serviceRequestList, {
    table: 'serviceRequests',
    select: ({ db, now }, filters, { TIME_ZONE }) => searchRequests(db, filters, now, TIME_ZONE),
    idPrefix: 'SR',
    foundAs: (row) =>
      [requestNumber(row), row.name, row.callerName, row.status].filter(Boolean).join(' · '),
    sortBy: { name: 'sortKey' },
    filled: ['name', 'receivedAt', 'dueOn'],
    toRow: (row) => row,
  }),
  pointLayerEndpoint(serviceRequestLayer, {
    table: 'serviceRequests',
    entity: 'serviceRequest',
    list: serviceRequestList,
    usual: (day) => sql`${isOneOf('stage', UNFINISHED_STAGES)} or
      (stage = 'closed' and received_at >= ${addDays(day, -PERIOD_DAYS.year)})`,
    async read(db, where, most) {
      const rows = await db
        .selectFrom('serviceRequests')
        .select(['id', 'longitude', 'latitude', 'zoneId', 'subZoneId', 'stage', 'statusId'])
        .where(where)
        .where(sql<boolean>`latitude is not null`)
        .orderBy('id')
        .limit(most)
        .execute();
      return rows.map(({ id, longitude, latitude, ...properties }) => ({
        id,
        position: [longitude, latitude] as Position,
        properties,
      }));
    },
  }),
  handle(api.get, ({ db, params }) => readRequest(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'serviceRequest', params.id)),
  handle(api.create, (call) => mailing(call, (w) => createRequest(w, call.body))),
  handle(api.update, (call) => mailing(call, (w) => updateRequest(w, call.params.id, call.body))),
  handle(api.remove, async ({ write, params, query }) => {
    await write((w) => deleteRequest(w, params.id, query.version));
    return DONE;
  }),
  handle(api.photo, async ({ db, params: { id, photoId } }) => {
    const query = selectPhotos(db, id).where('id', '=', photoId);
    const { format, sha256 } = found(await query.executeTakeFirst(), 'photo', photoId);
    return {
      fileName: `${requestNumber({ id })} photo ${photoId}.${format}`,
      mediaType: `image/${format}`,
      bytes: await loadFile(db, sha256),
    };
  }),
  ...documentEndpoints(requestDocuments, async (db, id) => asOwner(await readRequest(db, id))),
];
