import type { z } from 'zod';
import type { requestDirectionsInput } from '../../../contract/dispatch';
import type { Delivery } from '../../../contract/mail';
import type { ServiceRequest } from '../../../contract/service-requests';
import { fullName } from '../../../contract/users';
import { at } from '../../../domain/arrays';
import { directionsUrl } from '../../../domain/coordinates';
import { requestNumber } from '../../../domain/rules/service-requests';
import { count } from '../../../domain/text';
import { formatDateTime, formatDay } from '../../../domain/time';
import { formatNumber, toMiles } from '../../../domain/units';
import { queueMail } from '../mail/operations';
import { readSettings } from '../settings/queries';
import { mailUsers } from '../users/mail-users';
import { listSupervisors } from '../users/queries';
import { positionOf } from './columns';
import type { Mailing } from './mailing';
import { nearbyTreatments } from './nearby-treatments';
import { readRequest } from './queries';

/** Gate codes and office notes are left out, since mail gets passed on. */
async function describe({ trx, origin }: Mailing<unknown>, request: ServiceRequest) {
  const [clock, position] = [await readSettings(trx), positionOf(request)];
  const { appointmentAt, callerName, callerPhone } = request;
  return [
    `${requestNumber(request)}: ${request.types.map(({ name }) => name).join(', ')}`,
    request.name,
    request.hasDog && 'HAZARD: there is a dog.',
    request.mayEnter ? 'We may enter the yard.' : 'We have no permission to enter.',
    request.accessNotes && 'It has a gate code or access notes: see the request in Dipper.',
    `Due ${formatDay(request.dueOn, clock)}`,
    appointmentAt && `Appointment ${formatDateTime(appointmentAt, clock)}`,
    [callerName, callerPhone].filter(Boolean).join(', '),
    position && directionsUrl(position),
    `${origin}/app/sr/editservicerequest/${request.id}`,
  ]
    .filter(Boolean)
    .join('\n');
}

async function letterAbout(
  write: Mailing<unknown>,
  requests: ServiceRequest[],
  heading: string,
  ...paragraphs: string[]
) {
  const first = at(requests, 0);
  const what = requests[1]
    ? count(requests.length, 'service request')
    : `${requestNumber(first)}, ${first.name}`;
  for (const request of requests) paragraphs.push(await describe(write, request));
  return { subject: `${heading} ${what}`, text: paragraphs.filter(Boolean).join('\n\n') };
}

export async function mailAssignee(write: Mailing, userId: number, requests: ServiceRequest[]) {
  const users = write.trx.selectFrom('users').select('email').where('id', '=', userId);
  const { email } = await users.executeTakeFirstOrThrow();
  if (!email || userId === write.actor.id || requests.length === 0) return;
  const from = `${fullName(write.actor)} assigned this to you.`;
  const letter = await letterAbout(write, requests, 'Assigned to you:', from);
  await queueMail(write, { to: email, ...letter });
}

export async function mailReviewer(
  write: Mailing,
  request: ServiceRequest,
  { supervisorId, message }: { supervisorId: number; message: string },
) {
  const from = `${fullName(write.actor)} asks you to review this.`;
  const letter = await letterAbout(write, [request], 'Ready for review:', from, message);
  return mailUsers(write, 'supervisorId', [supervisorId], letter);
}

export async function alertSupervisors(write: Mailing<unknown>, request: ServiceRequest) {
  const settings = await readSettings(write.trx);
  const treatments = (await nearbyTreatments(write.trx, request)).map(
    ({ at: time, products, place, distanceMetres }) =>
      `${formatDateTime(time, settings)}: ${products} at ${place}, ${formatNumber(toMiles(distanceMetres), 2)} mi away`,
  );
  const reach = `within ${settings.EXPOSURE_MILES} mi in the ${count(settings.EXPOSURE_DAYS, 'day')} before`;
  const findings = !positionOf(request)
    ? 'It has no position yet, so nearby treatments cannot be listed.'
    : treatments.length > 0
      ? `Treatments ${reach}:\n${treatments.join('\n')}`
      : `No treatment is recorded ${reach}.`;
  const letter = await letterAbout(write, [request], 'Urgent:', findings);
  for (const { email } of await listSupervisors(write.trx))
    if (email) await queueMail(write, { to: email, ...letter });
}

export async function sendDirections(
  write: Mailing,
  { requestIds, userIds, message }: z.output<typeof requestDirectionsInput>,
): Promise<Delivery> {
  const requests = [];
  for (const id of requestIds) requests.push(await readRequest(write.trx, id));
  const from = `${fullName(write.actor)} sent you directions.`;
  const letter = await letterAbout(write, requests, 'Directions to', from, message);
  return mailUsers(write, 'userIds', userIds, letter);
}
