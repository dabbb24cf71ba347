import type { Generated } from 'kysely';
import type { NoticeRecipient } from '../../../contract/spray-notices';
import type { CallOutcome } from '../../../domain/rules/spray-notices';
import type { Authored } from '../../db/tables';

interface Numbered {
  id: Generated<number>;
}

declare module '../../db/tables' {
  interface Tables {
    sprayNotices: Numbered &
      Authored & {
        planId: number;
        scheduledAt: string;
        /** The time, product and way of spraying that it announced. */
        basis: string;
        /** Its blocks, and as JSON a fingerprint of each route, to tell when the plan has grown. */
        ground: Uint8Array;
        routes: string;
      };
    /** A copy of the entry as it stood. */
    sprayNoticeRecipients: Numbered &
      Omit<NoticeRecipient, 'id' | 'mail' | 'calls' | 'toldAt'> & {
        noticeId: number;
        mailId: number | null;
      };
    sprayNoticeCalls: Numbered & Authored & { recipientId: number; outcome: CallOutcome };
  }
}
