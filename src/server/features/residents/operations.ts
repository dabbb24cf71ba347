import type { Submission } from '../../../contract/residents';
import { requestInput } from '../../../contract/service-requests';
import { isUnfinished, MOST_PHOTOS, requestNumber } from '../../../domain/rules/service-requests';
import type { Blocker } from '../../../domain/rules/verdict';
import { lockRows } from '../../db/dialect';
import type { Caller } from '../../http/endpoint';
import { audit } from '../../records/audit';
import { storeFile } from '../../records/files';
import { enforce, invalidField } from '../../records/refusal';
import { geocode } from '../addresses/geocoder';
import { positionOnFile } from '../addresses/queries';
import { readRequestCards } from '../forms/queries';
import { checkNotABot } from '../passwords/bot-check';
import { mailing } from '../service-requests/mailing';
import { findByIntakeKey, receiveRequest } from '../service-requests/operations';
import { readSettings } from '../settings/queries';
import { takeShare } from './limits';
import { findByToken, readProgress } from './progress';
import { cleanPhoto } from './tasks';

/** An address that cannot be placed does not stop a request. A dispatcher places it. */
export async function locate(
  { db, services }: Caller<null>,
  { address, latitude }: Pick<Submission, 'address' | 'latitude'>,
) {
  if (latitude !== null || !address) return {};
  const place = await positionOnFile(db, address);
  const found =
    place ?? (await geocode(services, await readSettings(db), address).catch(() => []))[0];
  return found ? { latitude: found.latitude, longitude: found.longitude } : {};
}

export async function submitRequest(caller: Caller<null>, given: Submission) {
  const { PUBLIC_REQUESTS } = await readSettings(caller.db);
  enforce(PUBLIC_REQUESTS ? null : 'The district is not taking requests online. Please call.');
  await checkNotABot(caller, given.botSolution);
  await takeShare(caller, 'requests');
  const offered = (await readRequestCards(caller.db)).filter(
    (card) => card.isPublic && !(card.hintReplacesForm && card.hintLink),
  );
  if (!given.typeIds.every((id) => offered.some((card) => card.id === id)))
    throw invalidField('typeIds', 'Please select from the types that are offered');
  const input = requestInput.parse({ ...given, ...(await locate(caller, given)) });
  // Apart from the keys of staff, so that neither can name the other's request.
  const intakeKey = given.intakeKey && `web ${given.intakeKey}`;
  const request = await mailing(
    caller,
    async (write) =>
      (await findByIntakeKey(write.trx, intakeKey)) ??
      receiveRequest(write, { ...input, intakeKey, source: 'web', receivedAt: write.now }),
  );
  return { number: request.id, token: request.statusToken };
}

function whyNoPhoto(request: Awaited<ReturnType<typeof findByToken>>): Blocker {
  if (!isUnfinished(request)) return 'This request takes no more photos.';
  return request.photoCount < MOST_PHOTOS ? null : `A request can have ${MOST_PHOTOS} photos.`;
}

export async function addPhoto(caller: Caller<null>, token: string, given: Uint8Array) {
  const request = await findByToken(caller.db, token);
  enforce(whyNoPhoto(request));
  await takeShare(caller, 'photos');
  const { format, bytes } = await caller.compute(cleanPhoto, given);
  const sha256 = await storeFile(caller.services.database, bytes, caller.now);
  return caller.write(async (write) => {
    const [{ trx, now }, { id }] = [write, request];
    await lockRows(trx, 'serviceRequests', [id]);
    enforce(whyNoPhoto(await findByToken(trx, token)));
    await trx
      .insertInto('requestPhotos')
      .values({ serviceRequestId: id, sha256, format, createdAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const subject = requestNumber(request);
    await audit(write, { entity: 'serviceRequest', id, subject, action: 'photoSent' });
    return readProgress(trx, token);
  });
}
