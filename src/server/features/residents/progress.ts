import { sql } from 'kysely';
import type { RequestProgress } from '../../../contract/residents';
import { isUnfinished, MOST_PHOTOS } from '../../../domain/rules/service-requests';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { Refusal } from '../../records/refusal';
import { repliesTo, typesOf } from '../service-requests/queries';

const selectState = (db: Db) =>
  db
    .selectFrom('serviceRequests')
    .select(['id', 'stage', 'statusId', 'outcomeId', 'mergedIntoId', 'primaryTypeId'])
    .select(['receivedAt', 'appointmentAt', 'firstResponseAt', 'closedAt'])
    .select(
      sql<number>`(select count(*) from request_photos
        where service_request_id = service_requests.id)`.as('photoCount'),
    );

export async function findByToken(db: Db, token: string) {
  const request = await selectState(db).where('statusToken', '=', token).executeTakeFirst();
  if (request) return request;
  throw new Refusal('not-found', 'No request has this link. Check that it was copied whole.');
}

/** The district's own name for a status or an outcome is never shown. */
async function wordsOf(db: Db, table: 'requestStatuses' | 'requestOutcomes', id: number | null) {
  const query = db.selectFrom(table).select(['publicLabel as en', 'spanishLabel as es']);
  const words = await query.where('id', '=', id).executeTakeFirst();
  return words?.en ? { en: words.en, es: words.es || words.en } : null;
}

const STEPS = {
  pending: 'received',
  open: 'accepted',
  review: 'visited',
  closed: 'finished',
  merged: 'accepted',
  ignored: 'declined',
} as const;

export async function readProgress(db: Db, token: string): Promise<RequestProgress> {
  const own = await findByToken(db, token);
  const main = (await selectState(db).where('id', '=', own.mergedIntoId).executeTakeFirst()) ?? own;
  const types = await typesOf(db, own);
  return {
    ...pickFields(own, ['receivedAt', 'photoCount']),
    ...pickFields(main, ['firstResponseAt', 'closedAt']),
    number: own.id,
    step: main.stage === 'open' && main.firstResponseAt ? 'visited' : STEPS[main.stage],
    status: await wordsOf(db, 'requestStatuses', main.statusId),
    outcome: await wordsOf(db, 'requestOutcomes', main.outcomeId),
    types: types.map(({ name, spanishName }) => ({ en: name, es: spanishName || name })),
    isMerged: own !== main,
    // The appointment and the replies of a request that this was merged into are someone else's.
    appointmentAt: isUnfinished(own) ? own.appointmentAt : null,
    replies: await repliesTo(db, own.id),
    takesPhotos: isUnfinished(own) && own.photoCount < MOST_PHOTOS,
  };
}
