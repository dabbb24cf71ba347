import { DONE } from '../../../contract/core/fields';
import { RESET_MAIL_COMING } from '../../../contract/passwords';
import { sessionsApi } from '../../../contract/sessions';
import { addressOf } from '../../http/address';
import { clearSessionCookie, setSessionCookie, tokenOf } from '../../http/credentials';
import { type Caller, handle } from '../../http/endpoint';
import { ownAddress } from '../../http/own-address';
import { audit } from '../../records/audit';
import { Refusal } from '../../records/refusal';
import { hasMapboxTiles } from '../basemap/tiles';
import { checkNotABot, signInNeedsBotCheck } from '../passwords/bot-check';
import { mailResetLink } from '../passwords/links';
import { forgetFailures, FREE_TRIES, noteFailure, takeTurn } from '../passwords/throttle';
import { readPreferences } from '../preferences/queries';
import { checkSecondFactor } from '../second-factor/sign-in';
import { readDistrict, readSettings } from '../settings/queries';
import { noteSignIn } from '../users/operations';
import { passwordMatches } from '../users/passwords';
import { findAccount, findActiveUser } from '../users/queries';
import { endSession, startSession } from './operations';

/** The answer is the same whether or not there is such a user. */
async function refusalOf(caller: Caller<null>, username: string): Promise<Refusal> {
  const address = await ownAddress(caller);
  const isThird = await caller.write(async (write) => {
    const hasRunOut = (await noteFailure(caller, write, username)) >= FREE_TRIES;
    // An unknown name is not logged, since it is often a password typed in the wrong box.
    const account = await findAccount(write.trx, username);
    if (account)
      await audit(write, {
        entity: 'signIn',
        id: account.id,
        subject: username,
        action: 'failed',
        after: { address: await addressOf(write.trx, caller.request) },
      });
    if (hasRunOut) await mailResetLink(write, username, address, 'failures');
    return hasRunOut;
  });
  return new Refusal(
    'unauthenticated',
    `The username or password is wrong.${isThird ? ` ${RESET_MAIL_COMING}.` : ''}`,
  );
}

export const sessionEndpoints = [
  handle(sessionsApi.create, async (call) => {
    const { db, body } = call;
    if (await signInNeedsBotCheck(call)) await checkNotABot(call, body.botSolution);
    await takeTurn(call, body.username);
    const account = await findAccount(db, body.username);
    const matches = await passwordMatches(account?.passwordHash, body.password);
    const user = account && matches ? await findActiveUser(db, account.id) : undefined;
    if (!user) throw await refusalOf(call, body.username);
    await checkSecondFactor(call, user, body.code);
    const token = await call.write(async (write) => {
      await forgetFailures(call, write, user.username);
      await noteSignIn(write, user.id);
      await audit(
        { ...write, actor: user },
        {
          entity: 'signIn',
          id: user.id,
          subject: user.username,
          action: 'signedIn',
          after: { address: await addressOf(write.trx, call.request) },
        },
      );
      return startSession(write, user);
    });
    setSessionCookie(call.reply, token);
    return { token, user };
  }),
  handle(sessionsApi.current, async ({ db, actor, services }) => {
    const [district, settings] = [await readDistrict(db), await readSettings(db)];
    return {
      user: actor,
      settings,
      preferences: await readPreferences(db, actor.id),
      logo: district?.logoSha256 ?? null,
      demo: district?.isDemo ?? false,
      offline: services.offline,
      hasMapboxTiles: hasMapboxTiles(services, settings),
    };
  }),
  handle(sessionsApi.end, async ({ write, request, reply, services }) => {
    await write((w) => endSession(w, tokenOf(request) ?? ''));
    // Wakes the change feeds, so that this session's own closes now.
    services.database.announce();
    clearSessionCookie(reply);
    return DONE;
  }),
];
