import { userList, usersApi } from '../../../contract/users';
import { whyNotSendLink } from '../../../domain/rules/people';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { ownAddress } from '../../http/own-address';
import { audit, readHistory } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import { readOptions } from '../../records/options';
import { mailPasswordLink } from '../passwords/links';
import { claimUser, createUser, setUserActive, updateUser } from './operations';
import { hashPassword } from './passwords';
import { readUser, selectUsers, toUserRow } from './queries';

export const userEndpoints = [
  ...listEndpoints(userList, {
    table: 'users',
    isSmall: true,
    select: ({ db }, filters) =>
      selectUsers(db)
        .where(isOneOf('accessGroupId', filters.accessGroupIds))
        .where(isOneOf('departmentId', filters.departmentIds))
        .where(compares('active', '=', filters.active))
        .where(compares('licenceExpiresOn', '<=', filters.licenceExpiresBy)),
    sortBy: { name: 'sortKey', username: 'usernameKey' },
    toRow: toUserRow,
  }),
  handle(usersApi.options, ({ db }) => readOptions(db, 'users')),
  handle(usersApi.get, ({ db, params }) => readUser(db, params.id)),
  handle(usersApi.history, ({ db, params }) => readHistory(db, 'user', params.id)),
  handle(usersApi.create, async (call) => {
    const { password, ...input } = call.body;
    if (password === null && !input.email)
      throw invalidField('email', 'Please enter an address to send the invitation to');
    const [passwordHash, address] = [
      password && (await hashPassword(password)),
      await ownAddress(call),
    ];
    return call.write(async (write) => {
      const user = await createUser(write, { ...input, passwordHash });
      return {
        ...user,
        invitation: user.isInvited ? await mailPasswordLink(write, user, address, 'asked') : null,
      };
    });
  }),
  handle(usersApi.update, ({ write, params, body }) =>
    write((w) => updateUser(w, params.id, body)),
  ),
  handle(usersApi.setActive, ({ write, params, body }) =>
    write((w) => setUserActive(w, params.id, body)),
  ),
  handle(usersApi.sendLink, async (call) => {
    const address = await ownAddress(call);
    return call.write(async (write) => {
      const user = await claimUser(write, call.params.id);
      enforce(whyNotSendLink(user));
      await audit(write, {
        entity: 'user',
        id: user.id,
        subject: user.name,
        action: 'passwordLinkSent',
      });
      return { delivery: await mailPasswordLink(write, user, address, 'asked') };
    });
  }),
];
