import type { Updateable } from 'kysely';
import type { Contact, ContactInput } from '../../../contract/contacts';
import type { Changes } from '../../../contract/core/changes';
import {
  CONTACT_ROLE_LABELS,
  CONTACT_WAY_LABELS,
  contactFaults,
  contactName,
  type ContactRole,
} from '../../../domain/contacts';
import { searchKey } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import { lockRows } from '../../db/dialect';
import type { Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidFields } from '../../records/refusal';
import { checkUnused } from '../../records/uses';
import type { Write } from '../../records/write';
import { siteAsOwner } from '../sites/owner';
import { CONTACT_FIELDS, readContact } from './queries';

const snapshot = (contact: Contact) => ({
  ...pickFields(contact, ['name', ...CONTACT_FIELDS, 'active']),
  preferredWay: contact.preferredWay && CONTACT_WAY_LABELS[contact.preferredWay],
});
const audited = auditor('contact', readContact, snapshot);

function contactColumns(input: ContactInput) {
  const faults = contactFaults(input);
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  const name = contactName(input);
  // Digits alone, so that a number is found however it is typed.
  const phones = [input.phone, input.otherPhone].map((phone) => phone.replace(/\D/g, ''));
  return {
    ...pickFields(input, CONTACT_FIELDS),
    ...nameColumns(name),
    searchKey: searchKey([name, input.organisation, input.email, ...phones].join(' ')),
  };
}

async function claimContact({ trx }: Write, id: number, version?: number): Promise<Contact> {
  await lockRows(trx, 'contacts', [id]);
  const contact = await readContact(trx, id);
  await checkVersion(trx, 'contact', contact, version ?? contact.version);
  return contact;
}

async function change(
  write: Write,
  before: Contact,
  action: string,
  values: Updateable<Tables['contacts']>,
) {
  await write.trx
    .updateTable('contacts')
    .set({ ...values, version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
  return audited(write, action, before);
}

export async function createContact(
  write: Write,
  { site, ...input }: ContactInput & { site?: { id: number; role: ContactRole } | undefined },
): Promise<Contact> {
  const { id } = await write.trx
    .insertInto('contacts')
    .values({ ...contactColumns(input), createdAt: write.now, createdBy: write.actor.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audited(write, 'created', id);
  if (site) await setContactRole(write, id, site.id, site.role);
  return readContact(write.trx, id);
}

export async function updateContact(write: Write, id: number, changes: Changes<ContactInput>) {
  const before = await claimContact(write, id, changes.version);
  return change(write, before, 'edited', contactColumns({ ...before, ...changes }));
}

export async function setContactActive(
  write: Write,
  id: number,
  to: { active: boolean; version: number },
) {
  const before = await claimContact(write, id, to.version);
  return change(write, before, to.active ? 'activated' : 'deactivated', { active: to.active });
}

export async function deleteContact(write: Write, id: number, version: number): Promise<void> {
  const contact = await claimContact(write, id, version);
  await checkUnused(write.trx, 'contacts', contact);
  await write.trx.deleteFrom('contacts').where('id', '=', id).execute();
  await audit(write, { entity: 'contact', id, action: 'deleted', before: snapshot(contact) });
}

/** No role takes them off the site. Both ends record it, and neither's open form goes stale. */
export async function setContactRole(
  write: Write,
  contactId: number,
  siteId: number,
  role: ContactRole | null,
): Promise<void> {
  const { trx } = write;
  const [contact, site] = [await claimContact(write, contactId), await siteAsOwner(trx, siteId)];
  const was = contact.sites.find(({ id }) => id === siteId)?.role ?? null;
  if (was === role) return;
  if (!was) enforce(contact.active ? null : `${contact.name} is inactive.`);
  await trx
    .deleteFrom('siteContacts')
    .where('contactId', '=', contactId)
    .where('siteId', '=', siteId)
    .execute();
  if (role) await trx.insertInto('siteContacts').values({ siteId, contactId, role }).execute();
  const action = role ? 'linked' : 'unlinked';
  const as = { role: CONTACT_ROLE_LABELS[role ?? was ?? 'other'] };
  await audit(write, {
    entity: 'contact',
    id: contactId,
    subject: contact.name,
    action,
    after: { site: site.name, ...as },
  });
  await audit(write, {
    entity: site.entity,
    id: siteId,
    subject: site.name,
    action,
    after: { contact: contact.name, ...as },
  });
}
