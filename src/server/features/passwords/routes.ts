import { DONE } from '../../../contract/core/fields';
import { passwordsApi } from '../../../contract/passwords';
import { tokenOf } from '../../http/credentials';
import { handle } from '../../http/endpoint';
import { ownAddress } from '../../http/own-address';
import { lockPeople } from '../access-groups/operations';
import { setPassword } from '../users/operations';
import { hashPassword } from '../users/passwords';
import { checkNotABot, newChallenge } from './bot-check';
import { mailResetLink, userOfLink } from './links';
import { checkOwnPassword } from './own-password';
import { forgetFailures } from './throttle';

export const passwordEndpoints = [
  handle(passwordsApi.challenge, newChallenge),
  handle(passwordsApi.forgot, async (call) => {
    await checkNotABot(call, call.body.botSolution);
    const address = await ownAddress(call);
    await call.write((write) => mailResetLink(write, call.body.username, address, 'asked'));
    return DONE;
  }),
  handle(passwordsApi.checkLink, ({ db, now, body }) => userOfLink(db, body.token, now)),
  handle(passwordsApi.reset, async (call) => {
    const { token, password } = call.body;
    await userOfLink(call.db, token, call.now);
    const passwordHash = await hashPassword(password);
    await call.write(async (write) => {
      await lockPeople(write);
      const { id, username } = await userOfLink(write.trx, token, write.now);
      await setPassword(write, id, passwordHash);
      await forgetFailures(call, write, username);
    });
    return DONE;
  }),
  handle(passwordsApi.change, async (call) => {
    const { actor, body } = call;
    await checkOwnPassword(call, 'currentPassword', body.currentPassword);
    const passwordHash = await hashPassword(body.password);
    await call.write((write) => setPassword(write, actor.id, passwordHash, tokenOf(call.request)));
    return DONE;
  }),
];
