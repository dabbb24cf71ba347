import { sql } from 'kysely';
import { type Contact, contactInput } from '../../../contract/contacts';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';

export const CONTACT_FIELDS = contactInput.keyof().options;

export function selectContacts(db: Db) {
  return db
    .selectFrom('contacts')
    .select(['id', 'version', 'name', 'active', 'createdAt', ...CONTACT_FIELDS])
    .select([
      userName('contacts.createdBy').as('createdBy'),
      sql<number>`(select count(*) from site_contacts as own where own.contact_id = contacts.id)`.as(
        'siteCount',
      ),
    ]);
}

export async function readContact(db: Db, id: number): Promise<Contact> {
  const contact = found(
    await selectContacts(db).where('id', '=', id).executeTakeFirst(),
    'contact',
    id,
  );
  const sites = await db
    .selectFrom('siteContacts')
    .innerJoin('sites', 'sites.id', 'siteId')
    .select(['id', 'name', 'kind', 'address', 'active', 'role'])
    .where('contactId', '=', id)
    .orderBy('sortKey')
    .execute();
  return { ...contact, sites };
}

export function contactsOfSite(db: Db, siteId: number) {
  return selectContacts(db)
    .innerJoin('siteContacts', 'contactId', 'contacts.id')
    .select('role')
    .where('siteId', '=', siteId)
    .orderBy('active', 'desc')
    .orderBy('sortKey')
    .execute();
}
