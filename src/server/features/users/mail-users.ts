import type { Delivery } from '../../../contract/mail';
import { isOneOf } from '../../db/conditions';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { queueMail } from '../mail/operations';
import { checkPicked } from '../../records/options';

/** Mails each of the users that were picked in a field, or none if one cannot be reached. */
export async function mailUsers(
  write: Write,
  field: string,
  userIds: number[],
  letter: { subject: string; text: string },
): Promise<Delivery> {
  await checkPicked(write.trx, 'users', field, userIds);
  const users = await write.trx
    .selectFrom('users')
    .select(['name', 'email'])
    .where(isOneOf('id', userIds))
    .execute();
  const unreachable = users.find(({ email }) => !email);
  if (unreachable) throw invalidField(field, `${unreachable.name} has no e-mail address`);
  let delivery: Delivery = 'queued';
  for (const { email } of users) delivery = await queueMail(write, { to: email, ...letter });
  return delivery;
}
