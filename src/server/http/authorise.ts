import type { FastifyRequest } from 'fastify';
import { type Access, HEADERS } from '../../contract/core/route';
import type { User } from '../../contract/users';
import { whyNotAllowed, whyUnderMaintenance } from '../../domain/rights';
import { resumeSession } from '../features/sessions/operations';
import { recentSettings } from '../features/settings/recent';
import { forbid, Refusal } from '../records/refusal';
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
  if (!token) throw new Refusal('unauthenticated', 'Please sign in.');
  const settings = await recentSettings(services.database);
  const user = await resumeSession(services, settings, token, background);
  if (!user) throw new Refusal('unauthenticated', 'Your sign-in has ended.');
  if (access === 'self') return user;
  if (access === 'staff' && Object.keys(user.rights).length === 0) {
    throw new Refusal('forbidden', 'Your access group has no rights.');
  }
  if (access === 'staff') return user;
  forbid(whyNotAllowed(user, access));
  const closure = whyUnderMaintenance(user, access, settings);
  if (closure) throw new Refusal('maintenance', closure);
  return user;
}
