import { DONE } from '../../../contract/core/fields';
import { mailApi, mailList } from '../../../contract/mail';
import { fullName, type User, usersApi } from '../../../contract/users';
import { InputError, messageOf } from '../../../domain/input-error';
import { isAllowed } from '../../../domain/rights';
import { whyNotGrant } from '../../../domain/rules/people';
import { isOnDates, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { found } from '../../records/refusal';
import { readSettings } from '../settings/queries';
import { readUser } from '../users/queries';
import { retryMail, withLink } from './operations';
import { sendBySmtp } from './smtp';

/** Whoever reads a password link can become that user. */
async function maySeeLink(db: Db, actor: User, userId: number | null): Promise<boolean> {
  return (
    userId !== null &&
    isAllowed(actor, usersApi.update.access) &&
    !whyNotGrant(actor, (await readUser(db, userId)).powers)
  );
}

export const mailEndpoints = [
  ...listEndpoints(mailList, {
    table: 'mail',
    isSmall: true,
    select: ({ db }, filters, { TIME_ZONE }) =>
      db
        .selectFrom('mail')
        .select([
          'id',
          'recipient',
          'subject',
          'status',
          'attempts',
          'lastError',
          'createdAt',
          'sentAt',
        ])
        .where(isOneOf('status', filters.statuses))
        .where(isOnDates('createdAt', [filters.createdFrom, filters.createdTo], TIME_ZONE)),
    sortBy: {},
    toRow: (row) => row,
  }),
  handle(mailApi.get, async ({ db, actor, params: { id } }) => {
    const mail = found(
      await db.selectFrom('mail').selectAll().where('id', '=', id).executeTakeFirst(),
      'mail',
      id,
    );
    const link = (await maySeeLink(db, actor, mail.secretUserId)) ? mail.secretLink : null;
    return { ...mail, text: withLink(mail.text, link) };
  }),
  handle(mailApi.retry, async ({ write, params }) => {
    await write((w) => retryMail(w, params.id));
    return DONE;
  }),
  handle(mailApi.test, async ({ db, services, actor, body: { to } }) => {
    const mail = {
      to,
      subject: 'Test mail from Dipper',
      text: `${fullName(actor)} sent this to check the mail settings. They work.\n`,
    };
    await sendBySmtp(services, await readSettings(db), mail).catch((error: unknown) => {
      throw error instanceof InputError
        ? error
        : new InputError(`The mail was not sent: ${messageOf(error)}`);
    });
    return DONE;
  }),
];
