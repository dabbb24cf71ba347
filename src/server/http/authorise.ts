import type { FastifyRequest } from 'fastify';
import { type Access, HEADERS } from '../../contract/core/route';
import type { User } from '../../contract/users';
import { whyNotAllowed } from '../../domain/rights';
import { resumeSession } from '../features/sessions/operations';
import { Refusal } from '../records/refusal';
import type { Services } from '../services/services';
import { tokenOf } from './credentials';

/** The user behind a request, once it is sure that they may make it. */
export async function authorise(
  services: Services,
  request: FastifyRequest,
  access: Exclude<Access, 'public'>,
  { background = HEADERS.background in request.headers } = {},
): Promise<User> {
  const token = tokenOf(request);
  const user = token ? await resumeSession(services, token, background) : undefined;
  if (!user)
    throw new Refusal('unauthenticated', token ? 'Your sign-in has ended.' : 'Please sign in.');
  if (access === 'self') return user;
  if (access === 'staff' && Object.keys(user.rights).length === 0) {
    throw new Refusal('forbidden', 'Your access group has no rights.');
  }
  const blocker = access === 'staff' ? null : whyNotAllowed(user, access);
  if (blocker) throw new Refusal('forbidden', blocker);
  return user;
}
