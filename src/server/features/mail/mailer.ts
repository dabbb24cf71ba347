import { sql, type Updateable } from 'kysely';
import { InputError, messageOf } from '../../../domain/input-error';
import { truncate } from '../../../domain/text';
import { addMinutes } from '../../../domain/time';
import type { Tables } from '../../db/tables';
import { loadFile } from '../../records/files';
import { runWrite } from '../../records/write';
import { doorbell } from '../../services/doorbell';
import type { Services } from '../../services/services';
import { readSettings } from '../settings/queries';
import { withLink } from './operations';
import { sendBySmtp } from './smtp';

/** The waits after each failure. After the last, a mail waits for someone to retry it. */
const RETRY_MINUTES = [1, 5, 15, 60, 240, 720, 1440];
/** While one server is sending a mail, no other takes it. If that server dies, this runs out. */
const LEASE_MINUTES = 5;
const POLL_MILLISECONDS = 20_000;

async function takeNext({ database, now: clock }: Services) {
  const now = clock();
  const isDue = sql<boolean>`status = 'queued' and next_attempt_at <= ${now}
    and (sending_until is null or sending_until <= ${now})`;
  const due = database.read.selectFrom('mail').select('id').where(isDue);
  const next = await due.orderBy('id').limit(1).executeTakeFirst();
  return (
    next &&
    database.transact((trx) =>
      trx
        .updateTable('mail')
        .set({ sendingUntil: addMinutes(now, LEASE_MINUTES) })
        .where('id', '=', next.id)
        .where(isDue)
        .returningAll()
        .executeTakeFirst(),
    )
  );
}

function afterFailure(error: unknown, attempts: number, now: string): Updateable<Tables['mail']> {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  // A refused address will be refused again, but a wrong password may be put right.
  const wait = command === 'RCPT TO' && responseCode >= 500 ? undefined : RETRY_MINUTES[attempts];
  const lastError = truncate(messageOf(error), 500);
  return wait
    ? { lastError, nextAttemptAt: addMinutes(now, wait) }
    : { lastError, status: 'failed' };
}

async function attachmentsOf(
  { database }: Services,
  mail: Pick<Tables['mail'], 'attachmentName' | 'attachmentSha256'>,
) {
  const { attachmentName: filename, attachmentSha256: hash } = mail;
  if (!filename || !hash) return [];
  return [{ filename, content: Buffer.from(await loadFile(database.read, hash)) }];
}

/** A mail server's own words may name the recipient, so they stay in the outbox. */
const forTheLog = (error: unknown, id: number) =>
  error instanceof InputError ? error : new Error(`Mail ${id} was refused. The outbox says why.`);

async function sendDueMail(services: Services, onError: (error: unknown) => void): Promise<void> {
  const settings = await readSettings(services.database.read);
  while (settings.SMTP_HOST && !services.closing.aborted) {
    const mail = await takeNext(services);
    if (!mail) return;
    const { id, recipient: to, subject, secretLink, attempts } = mail;
    const text = withLink(mail.text, secretLink);
    const sending = attachmentsOf(services, mail).then((attachments) =>
      sendBySmtp(services, settings, { to, subject, text, attachments }),
    );
    const outcome = await sending.then(
      () => ({ status: 'sent' as const, sentAt: services.now(), secretLink: null, lastError: '' }),
      (error: unknown) => {
        onError(forTheLog(error, id));
        return afterFailure(error, attempts, services.now());
      },
    );
    await runWrite(
      services.database,
      { actor: null, now: services.now() },
      async ({ trx, changes }) => {
        await trx
          .updateTable('mail')
          .set({ ...outcome, attempts: attempts + 1, sendingUntil: null })
          .where('id', '=', id)
          .execute();
        changes.push({ entity: 'mail', entityId: id });
      },
    );
  }
}

/** Empties the outbox, after every change and now and then, until the server closes. */
export async function runMailer(
  services: Services,
  onError: (error: unknown) => void,
): Promise<void> {
  const bell = doorbell(services, POLL_MILLISECONDS);
  while (!services.closing.aborted) {
    await sendDueMail(services, onError).catch(onError);
    await bell.wait();
  }
  bell.stop();
}
