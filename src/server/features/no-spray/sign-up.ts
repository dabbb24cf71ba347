import { entryInput, type SignUp } from '../../../contract/no-spray';
import { truncate } from '../../../domain/text';
import { lockSection } from '../../db/dialect';
import type { Caller } from '../../http/endpoint';
import { enforce, invalidField } from '../../records/refusal';
import { checkNotABot } from '../passwords/bot-check';
import { takeShare } from '../residents/limits';
import { locate } from '../residents/operations';
import { readSettings } from '../settings/queries';
import { createEntry } from './operations';

export async function signUp(caller: Caller<null>, given: SignUp): Promise<void> {
  const { PUBLIC_NO_SPRAY } = await readSettings(caller.db);
  enforce(PUBLIC_NO_SPRAY ? null : 'The district is not taking sign-ups online. Please call.');
  await checkNotABot(caller, given.botSolution);
  await takeShare(caller, 'sign-ups');
  if (!given.email && !given.phone)
    throw invalidField('phone', 'Please enter a phone number or an e-mail address');
  const { latitude, longitude } = { ...given, ...(await locate(caller, given)) };
  if (latitude === null || longitude === null)
    throw invalidField('address', 'We could not find this address. Please mark it on the map');
  const input = entryInput.parse({
    ...given,
    name: truncate([given.contactName, given.address].filter(Boolean).join(', '), 100),
    geometry: { type: 'Point', coordinates: [longitude, latitude] },
    // Staff decide on confirming whether more than a courtesy is owed.
    isCourtesy: given.kind === 'sensitiveResident',
  });
  const { intakeKey } = given;
  await caller.write(async (write) => {
    if (intakeKey) await lockSection(write.trx, intakeKey);
    const earlier = write.trx.selectFrom('noSprayEntries').select('id');
    if (intakeKey && (await earlier.where('intakeKey', '=', intakeKey).executeTakeFirst())) return;
    await createEntry(write, input, { intakeKey });
  });
}
