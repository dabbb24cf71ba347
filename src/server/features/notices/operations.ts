import { LETTER, type NoticeInput, noticesApi } from '../../../contract/notices';
import { fullName } from '../../../contract/users';
import {
  fillTemplate,
  NOTICE_LABELS,
  SERVED_LABELS,
  whyNotSendNotice,
} from '../../../domain/rules/notices';
import { nameSome } from '../../../domain/text';
import { formatDay, localDate } from '../../../domain/time';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import type { Caller } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { pickFields } from '../../records/audit';
import { storeFile } from '../../records/files';
import { enforce, invalidField } from '../../records/refusal';
import { queueMail } from '../mail/operations';
import type { KindFor } from '../operations/kind';
import { openOperation } from '../operations/operations';
import { requestOfWork } from '../service-requests/field-work';
import { readSettings } from '../settings/queries';
import { type Case, disclosedLetter, namesOwner, readCase } from './cases';

const FIELDS = Object.keys(LETTER) as (keyof typeof LETTER)[];

const checkTurn = ({ noticeKind }: NoticeInput, { isSequence, notices }: Case) =>
  enforce(whyNotSendNotice(noticeKind, isSequence ? notices.map((one) => one.noticeKind) : null));

export const readLetter = (db: Db, id: number) =>
  db
    .selectFrom('abatementNotices')
    .selectAll()
    .where('operationId', '=', id)
    .executeTakeFirstOrThrow();

export async function wordLetter({ db, actor, now }: Caller, input: NoticeInput) {
  const [about, settings] = [await readCase(db, input), await readSettings(db)];
  checkTurn(input, about);
  const template = await db
    .selectFrom('noticeTemplates')
    .select(['heading', 'body'])
    .where('id', '=', input.noticeTemplateId)
    .where('kind', '=', input.noticeKind)
    .where('active', '=', true)
    .executeTakeFirst();
  if (!template)
    throw invalidField(
      'noticeTemplateId',
      `Please select a template for a ${NOTICE_LABELS[input.noticeKind]}`,
    );
  const day = localDate(input.startedAt ?? now, settings.TIME_ZONE);
  if (input.complyBy < day) throw invalidField('complyBy', 'This may not be before the notice');
  const values = {
    ...pickFields(input, ['recipient', 'findings']),
    property: about.property,
    parcel: input.apn,
    deadline: formatDay(input.complyBy, settings),
    earlier: nameSome(about.notices.map((one) => formatDay(one.day, settings))),
    date: formatDay(day, settings),
    district: settings.DISTRICT_NAME,
    sender: fullName(actor),
  };
  return {
    ...values,
    reference: about.reference,
    heading: fillTemplate(template.heading, values),
    body: fillTemplate(template.body, values),
  };
}

/** A saved notice. Only its comments and billable time can be corrected. */
export const notice: KindFor<typeof noticesApi> = {
  kind: 'notice',
  input: noticesApi.input,
  readDetails: async (db, id) => disclosedLetter(await readLetter(db, id), await readSettings(db)),
  prepare(_, input, { startedAt }, before) {
    const isSame =
      before?.startedAt === startedAt && FIELDS.every((key) => input[key] === before[key]);
    enforce(isSame ? null : 'A notice is kept as it was sent. Delete it and send another instead.');
    return Promise.resolve({
      summary: before?.summary ?? '',
      place: before?.inspectionParcelId ? before.property : undefined,
      store: () => Promise.resolve(),
    });
  },
  snapshot: (record) => pickFields(record, ['summary', 'findings']),
};

/** The PDF is made first, since a transaction waits for nothing but SQL. */
export async function sendNotice(caller: Caller, input: NoticeInput) {
  const { reference, date, deadline, district, ...words } = await wordLetter(caller, input);
  const label = NOTICE_LABELS[input.noticeKind];
  const { fileName, bytes } = await paperFile(caller, `${label}, ${reference}`, {
    title: words.heading,
    caption: [date, reference, input.apn && `APN ${input.apn}`, SERVED_LABELS[input.served]]
      .filter(Boolean)
      .join('  ·  '),
    parts: [
      { text: `${input.recipient}\n${input.mailingAddress}`, isBold: true },
      { text: words.body },
    ],
  });
  const sha256 = await storeFile(caller.services.database, bytes, caller.now);
  const row = {
    namesOwner: await namesOwner(caller.db, await readCase(caller.db, input), input),
    ...pickFields(input, FIELDS),
    ...pickFields(words, ['property', 'heading', 'body']),
  };
  return caller.write(async (write) => {
    const { trx } = write;
    const prepare = async () => {
      // Two people may have worded the same notice at once. The request's lock lets one through.
      await requestOfWork(write, input.serviceRequestId, true);
      await lockRows(
        trx,
        'inspectionParcels',
        input.inspectionParcelId ? [input.inspectionParcelId] : [],
      );
      checkTurn(input, await readCase(trx, input));
      return {
        place: input.inspectionParcelId ? words.property : undefined,
        summary: `${label}, to comply by ${deadline}`,
        store: (operationId: number) =>
          trx
            .insertInto('abatementNotices')
            .values({ ...row, sha256, operationId })
            .execute(),
      };
    };
    const dated = { ...input, chosenReinspectOn: input.chosenReinspectOn ?? input.complyBy };
    const sent = await openOperation(write, { ...notice, prepare }, dated);
    // The outbox shows a mail's words, so an owner's name stays in the attachment.
    const mail = {
      subject: `${district}: ${label}, ${reference}`,
      text: `A notice from ${district} is attached. Please comply by ${deadline}.\n`,
    };
    if (input.copyTo)
      await queueMail(write, { ...mail, to: input.copyTo, attachment: { fileName, sha256 } });
    return sent;
  });
}
