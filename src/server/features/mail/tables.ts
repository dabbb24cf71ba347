import type { Generated } from 'kysely';
import type { MailStatus } from '../../../contract/mail';

declare module '../../db/tables' {
  interface Tables {
    mail: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      searchKey: string;
      text: string;
      /** A password link, kept apart from the text and only until the mail is sent. */
      secretLink: string | null;
      secretUserId: number | null;
      attachmentName: string | null;
      attachmentSha256: string | null;
      status: MailStatus;
      attempts: Generated<number>;
      lastError: Generated<string>;
      createdAt: string;
      nextAttemptAt: string;
      /** Set while a server is sending it, so that a retry cannot hand it to another. */
      sendingUntil: string | null;
      sentAt: string | null;
    };
  }
}
