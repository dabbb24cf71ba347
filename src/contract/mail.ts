import { z } from 'zod';
import { byId, commaList, dateText, done, id, instant, keyOf, shaped } from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

export const delivery = z
  .enum(['sending', 'queued'])
  .describe('Queued while there is no mail server to send it');
export type Delivery = z.output<typeof delivery>;

export const MAIL_STATUS_LABELS = { queued: 'Queued', sent: 'Sent', failed: 'Failed' } as const;
export type MailStatus = keyof typeof MAIL_STATUS_LABELS;
const status = keyOf(MAIL_STATUS_LABELS);

const mailRow = z.object({
  id,
  recipient: z.string(),
  subject: z.string(),
  status,
  attempts: z.int(),
  lastError: z.string(),
  createdAt: instant,
  sentAt: instant.nullable(),
});

const reads = ['mail'] as const;

export const mailList = defineList({
  path: '/mail',
  title: 'Mail outbox',
  module: 'mail',
  reads,
  row: mailRow,
  filters: {
    statuses: commaList(status).optional(),
    createdFrom: dateText.optional(),
    createdTo: dateText.optional(),
  },
  columns: {
    createdAt: { label: 'Written', value: (row) => row.createdAt, time: 'dateTime' },
    subject: { label: 'Subject', value: (row) => row.subject },
    recipient: { label: 'To', value: (row) => row.recipient },
    status: { label: 'Status', value: (row) => MAIL_STATUS_LABELS[row.status] },
    attempts: { label: 'Attempts', value: (row) => row.attempts, decimals: 0, optional: true },
    lastError: { label: 'Last error', value: (row) => row.lastError },
    sentAt: { label: 'Sent', value: (row) => row.sentAt, time: 'dateTime', optional: true },
  },
  sort: 'createdAt',
  order: 'desc',
});

export const mailApi = {
  get: defineRoute({
    method: 'GET',
    path: '/mail/:id',
    summary: 'A mail. A password link in it is shown only to those who may edit its user',
    access: { module: 'mail', right: 'list' },
    params: byId,
    response: mailRow.extend({ text: z.string() }),
    reads,
  }),
  retry: defineRoute({
    method: 'POST',
    path: '/mail/:id/retry',
    summary: 'Try an unsent mail again now',
    access: { module: 'mail', right: 'status' },
    params: byId,
    response: done,
    writes: reads,
  }),
  test: defineRoute({
    method: 'POST',
    path: '/mail/test',
    summary: 'Send a test mail at once, and say why if that fails',
    access: { module: 'settings', right: 'edit' },
    body: z.object({ to: shaped('email').min(1, 'Please enter an e-mail address') }),
    response: done,
  }),
};
