import type { LETTER, NoticeInput } from '../../../contract/notices';
import type { NoticeKind } from '../../../domain/rules/notices';
import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    /** Only ever added to. Its words and its PDF are those that were sent. */
    abatementNotices: Pick<NoticeInput, keyof typeof LETTER> & {
      operationId: number;
      property: string;
      heading: string;
      body: string;
      sha256: string;
      /** It is addressed to someone on the county's roll. */
      namesOwner: boolean;
    };
    noticeTemplates: MasterTable & {
      kind: NoticeKind;
      complyDays: number;
      heading: string;
      body: string;
    };
  }
}
