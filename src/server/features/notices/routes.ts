import { noticeLettersApi, noticeList, noticesApi } from '../../../contract/notices';
import { nextNotice, NOTICE_LABELS } from '../../../domain/rules/notices';
import { addDays } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { loadFile } from '../../records/files';
import { enforce } from '../../records/refusal';
import {
  matchesOperationFilters,
  OPERATION_SORTS,
  readOperation,
  selectOperations,
  toOperation,
} from '../operations/queries';
import { kindEndpoints } from '../operations/routes';
import { districtDay, readSettings } from '../settings/queries';
import { disclosedLetter, isWithheld, likelyLetter, readCase, WITHHELD } from './cases';
import { notice, readLetter, sendNotice, wordLetter } from './operations';

export const noticeEndpoints = [
  ...kindEndpoints(noticesApi, notice).filter(({ route }) => route !== noticesApi.create),
  handle(noticesApi.create, (call) => sendNotice(call, call.body)),
  ...listEndpoints(noticeList, {
    table: 'operations',
    select: ({ db }, filters) =>
      selectOperations(db)
        .innerJoin('abatementNotices', 'abatementNotices.operationId', 'operations.id')
        .selectAll('abatementNotices')
        .where(matchesOperationFilters(filters))
        .where(isOneOf('noticeKind', filters.noticeKinds))
        .where(compares('complyBy', '<', filters.complyBefore)),
    sortBy: { startedAt: OPERATION_SORTS.startedAt },
    toRow: (stored, settings) => disclosedLetter(toOperation(stored), settings),
  }),
  handle(noticeLettersApi.start, async ({ db, actor, now, query }) => {
    const [about, today] = [await readCase(db, query), await districtDay(db, now)];
    const sent = about.notices.map(({ noticeKind }) => noticeKind);
    const next = about.isSequence ? nextNotice(sent) : 'special';
    const templates = await db
      .selectFrom('noticeTemplates')
      .select(['id', 'name', 'complyDays'])
      .where('kind', '=', next)
      .where('active', '=', true)
      .orderBy('id')
      .execute();
    return {
      ...(await likelyLetter(db, about, actor)),
      sent,
      next,
      templates: templates.map((one) => ({ ...one, complyBy: addDays(today, one.complyDays) })),
    };
  }),
  handle(noticeLettersApi.preview, (call) => wordLetter(call, call.body)),
  handle(noticeLettersApi.letter, async ({ db, params }) => {
    const { day } = await readOperation(db, params.id, 'notice');
    const { noticeKind, property, sha256, ...letter } = await readLetter(db, params.id);
    enforce(isWithheld(letter, await readSettings(db)) ? WITHHELD : null);
    return {
      fileName: `${NOTICE_LABELS[noticeKind]}, ${property}, ${day}.pdf`,
      mediaType: 'application/pdf',
      bytes: await loadFile(db, sha256),
    };
  }),
];
