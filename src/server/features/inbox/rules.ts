import { fromWallClock } from '../../../domain/time';
import { compares } from '../../db/conditions';
import { queueMail } from '../mail/operations';
import type { MasterRules } from '../masters/operations';
import { readSettings } from '../settings/queries';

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
    const { TIME_ZONE } = await readSettings(trx);
    for (const { email } of readers)
      await queueMail(write, {
        to: email,
        notBefore: fromWallClock(after.startsOn as string, TIME_ZONE),
        subject: after.name,
        text: `${after.message as string}\n`,
      });
  },
};
