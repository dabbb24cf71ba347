import { z } from 'zod';
import { CALL_OUTCOME_LABELS, RECIPIENT_STATE_LABELS } from '../domain/rules/spray-notices';
import { byId, done, id, instant, keyOf, text, version } from './core/fields';
import { defineRoute } from './core/route';
import { PLAN_SURROUNDINGS } from './spray-checks';

const path = '/treatment-plans/:id/spray-notices';
/** They name registrants, so they need the registry's rights. */
const MAY_SEE = { module: 'noSpray', right: 'list' } as const;
const MAY_TELL = { module: 'noSpray', right: 'edit' } as const;
const outcome = keyOf(CALL_OUTCOME_LABELS, 'Please say how the call went');

const person = z.object({
  entryId: id,
  name: z.string(),
  contactName: z.string(),
  email: z.string(),
  phone: z.string(),
  distanceFeet: z.number(),
  noticeHours: z.int(),
  isSuspended: z.boolean().describe('An emergency has suspended their opt-out'),
});

const recipient = person.extend({
  id,
  text: z.string().describe('What was mailed, or is to be said'),
  mail: z
    .object({ status: z.string(), sentAt: instant.nullable(), lastError: z.string() })
    .nullable(),
  calls: z.array(z.object({ outcome, createdAt: instant, createdBy: z.string() })),
  toldAt: instant.nullable(),
});
export type NoticeRecipient = z.output<typeof recipient>;

const notice = z.object({
  id,
  scheduledAt: instant.describe('The time that it announced'),
  createdAt: instant,
  createdBy: z.string(),
  recipients: z.array(recipient),
});
export type SprayNotice = z.output<typeof notice>;

const standing = z.object({
  emergency: z.string().nullable().describe('The one that shortens notice, if any'),
  noticeFeet: z.number().describe("The district's distance for this kind of work"),
  neighbours: z
    .array(
      person.extend({
        state: keyOf(RECIPIENT_STATE_LABELS),
        deadline: instant.nullable(),
        sent: recipient.nullable().describe('Their notice of the plan as it now is'),
      }),
    )
    .describe('Who must be told of an open plan'),
  notices: z.array(notice).describe('As they stood, newest first'),
});
export type NoticeStanding = z.output<typeof standing>;

const noticeInput = z.object({
  version: version.describe("The plan's"),
  message: text(1000).default('').describe('Added to the usual words'),
});
export type NoticeInput = z.output<typeof noticeInput>;

export const sprayNoticesApi = {
  standing: defineRoute({
    method: 'GET',
    path,
    summary: 'Who must be told of a plan, who has been, and every notice that was sent',
    access: MAY_SEE,
    params: byId,
    response: standing,
    reads: [...PLAN_SURROUNDINGS, 'sprayNotice', 'mail'],
  }),
  send: defineRoute({
    method: 'POST',
    path,
    summary: 'Mail everyone whose notice is due, and put the rest on the call sheet',
    access: MAY_TELL,
    params: byId,
    body: noticeInput,
    response: notice,
    creates: true,
    writes: ['sprayNotice', 'plan'],
  }),
  callSheet: defineRoute({
    method: 'GET',
    path: '/treatment-plans/:id/call-sheet',
    summary: 'Those who are still to be told by phone, as a PDF',
    access: { module: 'noSpray', right: 'pdf' },
    params: byId,
    response: 'file',
  }),
  recordCall: defineRoute({
    method: 'POST',
    path: '/spray-notice-recipients/:id/calls',
    summary: 'Tick off a call',
    access: MAY_TELL,
    params: byId,
    body: z.object({ outcome }),
    response: done,
    creates: true,
    writes: ['sprayNotice'],
  }),
};
