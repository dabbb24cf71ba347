import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { districtDay } from './queries';

export async function checkNotAhead(
  { trx, now }: Pick<Write, 'trx' | 'now'>,
  field: string,
  day: string | null,
) {
  if (day && day > (await districtDay(trx, now)))
    throw invalidField(field, 'This may not be after today');
}
