import { DONE } from '../../../contract/core/fields';
import { sessionsApi } from '../../../contract/sessions';
import { clearSessionCookie, setSessionCookie, tokenOf } from '../../http/credentials';
import { handle } from '../../http/endpoint';
import { Refusal } from '../../records/refusal';
import { readDistrict, readSettings } from '../settings/queries';
import { passwordMatches } from '../users/passwords';
import { findActiveUser, findPasswordHash } from '../users/queries';
import { endSession, startSession } from './operations';

export const sessionEndpoints = [
  handle(sessionsApi.create, async ({ db, body, write, reply }) => {
    const account = await findPasswordHash(db, body.username);
    const matches = await passwordMatches(account?.passwordHash, body.password);
    const user = account && matches ? await findActiveUser(db, account.id) : undefined;
    if (!user) throw new Refusal('unauthenticated', 'The username or password is wrong.');
    const token = await write((w) => startSession(w, user));
    setSessionCookie(reply, token);
    return { token, user };
  }),
  handle(sessionsApi.current, async ({ db, actor, services }) => ({
    user: actor,
    settings: await readSettings(db),
    demo: (await readDistrict(db))?.isDemo ?? false,
    offline: services.offline,
  })),
  handle(sessionsApi.end, async ({ write, request, reply, services }) => {
    await write((w) => endSession(w, tokenOf(request) ?? ''));
    // Wakes the change feeds, so that this session's own closes now.
    services.database.announce();
    clearSessionCookie(reply);
    return DONE;
  }),
];
