import type { Delivery } from '../../../contract/mail';
import { collapseSpaces } from '../../../domain/inputs';
import { searchKey } from '../../../domain/text';
import { audit } from '../../records/audit';
import { enforce, found } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readSettings } from '../settings/queries';

/** Where a mail's secret link goes in its text. */
export const LINK_MARK = '[password link]';

interface Letter {
  to: string;
  subject: string;
  text: string;
  /** A file that `storeFile` has stored. */
  attachment?: { fileName: string; sha256: string };
  secret?: { link: string; userId: number };
  notBefore?: string;
}

/** Queues a mail and gives its id, for a record that must show what became of it. */
export async function queueTrackedMail(
  { trx, now, changes }: Write<unknown>,
  { to, text, secret, ...letter }: Letter,
): Promise<number> {
  const subject = collapseSpaces(letter.subject);
  const { id } = await trx
    .insertInto('mail')
    .values({
      recipient: to,
      subject,
      text,
      searchKey: searchKey(`${to} ${subject}`),
      secretLink: secret?.link ?? null,
      secretUserId: secret?.userId ?? null,
      attachmentName: letter.attachment?.fileName ?? null,
      attachmentSha256: letter.attachment?.sha256 ?? null,
      status: 'queued',
      createdAt: now,
      nextAttemptAt: letter.notBefore && letter.notBefore > now ? letter.notBefore : now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  changes.push({ entity: 'mail', entityId: id });
  return id;
}

/** Puts a mail in the outbox, in the transaction of its cause, so that neither is without the other. */
export async function queueMail(write: Write<unknown>, letter: Letter): Promise<Delivery> {
  await queueTrackedMail(write, letter);
  return (await readSettings(write.trx)).SMTP_HOST ? 'sending' : 'queued';
}

export async function retryMail(write: Write, id: number): Promise<void> {
  const { trx, now } = write;
  const { status, subject } = found(
    await trx
      .selectFrom('mail')
      .select(['status', 'subject'])
      .where('id', '=', id)
      .executeTakeFirst(),
    'mail',
    id,
  );
  enforce(status === 'sent' ? 'This mail has already been sent.' : null);
  await trx
    .updateTable('mail')
    .set({ status: 'queued', attempts: 0, nextAttemptAt: now })
    .where('id', '=', id)
    .where('status', '<>', 'sent')
    .execute();
  await audit(write, { entity: 'mail', id, action: 'retried', after: { name: subject } });
}

/** Once the mail settings have changed, nothing needs to wait out an earlier failure. */
export async function hurryMail({ trx, now }: Write): Promise<void> {
  await trx
    .updateTable('mail')
    .set({ nextAttemptAt: now })
    .where('status', '=', 'queued')
    .where('attempts', '>', 0)
    .execute();
}

export const withLink = (text: string, link: string | null) =>
  link ? text.replace(`\n${LINK_MARK}\n`, () => `\n${link}\n`) : text;
