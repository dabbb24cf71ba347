import { compares } from '../../db/conditions';
import { queueMail } from '../mail/operations';
import type { MasterRules } from '../masters/operations';

export const notificationRules: MasterRules = {
  async changed(write, { before, after }) {
    if (before || !after) return;
    const { trx } = write;
    const type = await trx
      .selectFrom('notificationTypes')
      .select('sendsMail')
      .where('id', '=', after.notificationTypeId as number)
      .executeTakeFirst();
    if (!type?.sendsMail) return;
    const readers = await trx
      .selectFrom('users')
      .select('email')
      .distinct()
      .where('active', '=', true)
      .where('email', '<>', '')
      .where(compares('accessGroupId', '=', after.accessGroupId ?? undefined))
      .where(compares('id', '=', after.userId ?? undefined))
      .execute();
    for (const { email } of readers)
      await queueMail(write, {
        to: email,
        subject: after.name,
        text: `${after.message as string}\n`,
      });
  },
};
