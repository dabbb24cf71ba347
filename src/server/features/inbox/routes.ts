import { DONE } from '../../../contract/core/fields';
import { inboxApi } from '../../../contract/inbox';
import { handle } from '../../http/endpoint';
import { readInbox } from './queries';

export const inboxEndpoints = [
  handle(inboxApi.get, ({ db, actor, now }) => readInbox(db, actor, now)),
  handle(inboxApi.markRead, ({ write, body }) =>
    write(async ({ trx, actor, now }) => {
      const { notifications, announcements } = await readInbox(trx, actor, now);
      for (const { id } of notifications.filter((item) => body.notificationIds.includes(item.id))) {
        await trx
          .insertInto('notificationReads')
          .values({ userId: actor.id, notificationId: id })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      for (const { id } of announcements.filter((item) => body.announcementIds.includes(item.id))) {
        await trx
          .insertInto('announcementReads')
          .values({ userId: actor.id, announcementId: id })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      return DONE;
    }),
  ),
];
