import { z } from 'zod';
import { NOTICE_LABELS, SERVED_LABELS } from '../domain/rules/notices';
import {
  byId,
  commaList,
  dateText,
  workedOutDate,
  id,
  idText,
  keyOf,
  maybe,
  named,
  pick,
  requiredText,
  shaped,
  text,
} from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import {
  defineOperation,
  FIRST_COLUMNS,
  LAST_COLUMNS,
  operation,
  OPERATION_FILTERS,
  OPERATION_READS,
} from './operations';

const [module, path] = ['abatementNotices', '/abatement-notices'] as const;
const noticeKind = keyOf(NOTICE_LABELS);
const sending = { module, right: 'add', admin: true } as const;

/** What goes into the letter. None of it can be corrected afterwards. */
export const LETTER = {
  noticeKind,
  inspectionParcelId: maybe(id).describe('The parcel of an inspection plan that it starts from'),
  noticeTemplateId: pick('Please select a template'),
  recipient: requiredText(200, 'Please enter who it is for'),
  mailingAddress: requiredText(300, 'Please enter the mailing address'),
  apn: text(40).default(''),
  findings: requiredText(2000, 'Please say what was found'),
  complyBy: dateText,
  served: keyOf(SERVED_LABELS).default('mail'),
  copyTo: shaped('email').default('').describe('Also gets the letter by e-mail'),
};

const details = { ...LETTER, property: z.string(), heading: z.string(), body: z.string() };
const own = defineOperation({ kind: 'notice', path, fields: LETTER, details });

export const noticesApi = {
  ...own,
  create: { ...own.create, access: sending },
  remove: { ...own.remove, access: { module, right: 'delete', admin: true } as const },
};
export type NoticeInput = z.output<typeof own.input>;

const start = z.object({
  sent: z.array(noticeKind),
  next: noticeKind.nullable(),
  recipient: z.string(),
  mailingAddress: z.string(),
  apn: z.string(),
  findings: z.string(),
  templates: z.array(named.extend({ complyBy: workedOutDate })).describe('For the next notice'),
});

export const noticeLettersApi = {
  start: defineRoute({
    method: 'GET',
    path: `${path}/start`,
    summary:
      'Which notice a request, an inspected parcel or a site can have next, and what is known for it',
    access: sending,
    query: z.object({
      siteId: idText.optional(),
      serviceRequestId: idText.optional(),
      inspectionParcelId: idText.optional(),
    }),
    response: start,
    reads: ['operation', 'serviceRequest', 'noticeTemplates', 'contact'],
  }),
  preview: defineRoute({
    method: 'POST',
    path: `${path}/preview`,
    summary: 'The words that a notice would have, sending nothing',
    access: sending,
    body: own.input,
    response: z.object({ heading: z.string(), body: z.string() }),
    reads: ['noticeTemplates'],
  }),
  letter: defineRoute({
    method: 'GET',
    path: `${path}/:id/letter`,
    summary: "A notice's PDF, byte for byte as it was sent",
    access: { module, right: 'list' },
    params: byId,
    response: 'file',
  }),
};

export const noticeList = defineList({
  path,
  title: 'Notices',
  module,
  reads: OPERATION_READS,
  row: operation.extend(details),
  filters: {
    ...OPERATION_FILTERS,
    noticeKinds: commaList(noticeKind).optional(),
    complyBefore: dateText.optional(),
  },
  columns: {
    id: FIRST_COLUMNS.id,
    startedAt: { ...FIRST_COLUMNS.startedAt, label: 'Sent' },
    noticeKind: { label: 'Notice', value: (row) => NOTICE_LABELS[row.noticeKind] },
    property: { label: 'Property', value: (row) => row.property },
    recipient: { label: 'To', value: (row) => row.recipient },
    serviceRequestId: { label: 'SR', value: (row) => row.serviceRequestId },
    complyBy: { label: 'Comply by', value: (row) => row.complyBy, time: 'day' },
    served: { label: 'Served', value: (row) => SERVED_LABELS[row.served] },
    apn: { label: 'APN', value: (row) => row.apn, optional: true },
    user: { ...LAST_COLUMNS.user, optional: true },
    deletedReason: LAST_COLUMNS.deletedReason,
  },
  sort: 'startedAt',
  order: 'desc',
});
