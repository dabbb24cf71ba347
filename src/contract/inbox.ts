import { z } from 'zod';
import { done, ids, named } from './core/fields';
import { defineRoute } from './core/route';

const inbox = z.object({
  today: z.string(),
  notifications: z.array(
    named.extend({
      message: z.string(),
      type: z.string(),
      colour: z.string().nullable(),
      startsOn: z.string(),
      isRead: z.boolean(),
    }),
  ),
  announcements: z.array(
    named.extend({ message: z.string(), isUrgent: z.boolean(), isRead: z.boolean() }),
  ),
  holidays: z
    .array(z.object({ name: z.string(), date: z.string() }))
    .describe('In the next 45 days'),
});
export type Inbox = z.output<typeof inbox>;

export const inboxApi = {
  get: defineRoute({
    method: 'GET',
    path: '/inbox',
    summary: "The caller's current notifications and announcements, and the coming holidays",
    access: 'self',
    response: inbox,
    reads: ['inbox', 'notifications', 'notificationTypes', 'announcements', 'holidays'],
  }),
  markRead: defineRoute({
    method: 'POST',
    path: '/inbox/reads',
    summary: 'Mark notifications as read, and dismiss announcements',
    access: 'self',
    body: z.object({ notificationIds: ids.default([]), announcementIds: ids.default([]) }),
    response: done,
    writes: ['inbox'],
  }),
};
