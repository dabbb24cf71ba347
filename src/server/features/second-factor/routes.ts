import { DONE } from '../../../contract/core/fields';
import { secondFactorApi } from '../../../contract/second-factor';
import { tokenOf } from '../../http/credentials';
import { handle } from '../../http/endpoint';
import { enforce, invalidField } from '../../records/refusal';
import { requireSecondFactor } from '../access-groups/operations';
import { checkOwnPassword } from '../passwords/own-password';
import { endSessionsOf } from '../sessions/operations';
import { claimUser } from '../users/operations';
import {
  acceptCode,
  beginEnrolment,
  hasSecondFactor,
  isRequiredOf,
  removeSecondFactor,
  WRONG_CODE,
} from './operations';

export const secondFactorEndpoints = [
  handle(secondFactorApi.get, async ({ db, actor }) => ({
    isOn: await hasSecondFactor(db, actor.id),
    isRequired: await isRequiredOf(db, actor),
  })),
  handle(secondFactorApi.begin, async (call) => {
    await checkOwnPassword(call, 'password', call.body.password);
    return call.write((write) => beginEnrolment(write, call.actor));
  }),
  handle(secondFactorApi.confirm, async ({ actor, body, request, write }) => {
    const isRight = await write(async (own) => {
      if (!(await acceptCode(own, actor, body.code))) return false;
      await endSessionsOf(own, [actor.id], tokenOf(request));
      return true;
    });
    if (!isRight) throw invalidField('code', WRONG_CODE);
    return DONE;
  }),
  handle(secondFactorApi.remove, async (call) => {
    const isRequired = await isRequiredOf(call.db, call.actor);
    enforce(isRequired ? 'Your access group requires a second factor.' : null);
    await checkOwnPassword(call, 'password', call.body.password);
    await call.write((write) => removeSecondFactor(write, call.actor));
    return DONE;
  }),
  handle(secondFactorApi.reset, ({ params, actor, write }) =>
    write(async (own) => {
      enforce(
        params.id === actor.id
          ? 'Remove your own in My preferences, which asks for your password.'
          : null,
      );
      await removeSecondFactor(own, await claimUser(own, params.id));
      await endSessionsOf(own, [params.id]);
      return DONE;
    }),
  ),
  handle(secondFactorApi.require, async ({ params, body, write }) => {
    await write((own) => requireSecondFactor(own, params.id, body));
    return DONE;
  }),
];
