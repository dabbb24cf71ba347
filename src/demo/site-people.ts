import { contactInput } from '../contract/contacts';
import { at } from '../domain/arrays';
import { addMinutes } from '../domain/time';
import { createContact } from '../server/features/contacts/operations';
import { attachDocument } from '../server/features/documents/operations';
import { siteAsOwner } from '../server/features/sites/owner';
import { sharePosition } from '../server/features/tracking/operations';
import { storeFile } from '../server/records/files';
import { addUpload } from '../server/records/uploads';
import { FARM_NAMES } from './names';
import { asPoint } from './shapes';
import type { Stage } from './stage';
import { TOWNS } from './towns';

/** These people are fictional, as are their numbers. */
const FIRST_NAMES = ['Rosa', 'Earl', 'Nadine', 'Tomás', 'Lucille', 'Dwight', 'Marie-Ange'];
const LAST_NAMES = ['Whitlock', 'Baptiste', 'Kersey', 'Villanueva', 'Pruitt', 'Hollins'];
const ROLES = ['owner', 'owner', 'manager', 'keyholder', 'tenant'] as const;
const WAYS = ['phone', 'text', 'email'] as const;

/** Whoever holds the key to each site, and the letters that let the district in. */
export async function addSiteContacts({ as, idOf }: Stage, siteIds: number[]): Promise<void> {
  const write = as('dispatcher', 400);
  const documentTypeId = await idOf('documentTypes', 'Right of entry');
  for (const [index, id] of siteIds.entries()) {
    const cycle = <T>(items: readonly T[]) => at(items, index % items.length);
    const [firstName, lastName] = [cycle(FIRST_NAMES), cycle(LAST_NAMES)];
    const input = contactInput.parse({
      firstName,
      lastName,
      organisation: index % 2 ? '' : `${cycle(FARM_NAMES)} Cattle Co.`,
      phone: `23955501${30 + index}`,
      email: `${lastName.toLowerCase()}${index + 1}@mail.example`,
      preferredWay: cycle(WAYS),
      language: firstName === 'Tomás' ? 'Spanish' : '',
    });
    const contact = await createContact(write, { ...input, site: { id, role: cycle(ROLES) } });
    if (index % 4 > 0) continue;
    const [clerk, site] = [as('supervisor', 390), await siteAsOwner(write.trx, id)];
    const letter = `${contact.name} lets the district's staff enter ${site.name} to inspect and treat it.\n`;
    const sha256 = await storeFile(
      { transact: (work) => work(write.trx) },
      Buffer.from(letter),
      clerk.now,
    );
    const upload = await addUpload(clerk, `Right of entry, ${lastName}.txt`, sha256);
    await attachDocument(clerk, site, {
      uploadId: upload.id,
      documentTypeId,
      description: 'Renew it if the land is sold.',
    });
  }
}

/** One person who was seen a moment ago, and two whose positions have grown old. */
export async function addPositions({ as }: Stage, now: string): Promise<void> {
  const lastSeen = [
    ['technician', 0],
    ['lab', 50],
    ['planner', 26 * 60],
  ] as const;
  for (const [index, [username, minutes]] of lastSeen.entries()) {
    const [longitude, latitude] = asPoint(at(TOWNS, index + 1).centre).coordinates;
    const write = { ...as(username, 0), now: addMinutes(now, -minutes) };
    await sharePosition(write, { longitude, latitude, accuracyMetres: 8 });
  }
}
