import { sql } from 'kysely';
import { contactList, contactsApi as api } from '../../../contract/contacts';
import { DONE } from '../../../contract/core/fields';
import { compares, isOnDates, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { siteAsOwner } from '../sites/owner';
import {
  createContact,
  deleteContact,
  setContactActive,
  setContactRole,
  updateContact,
} from './operations';
import { contactsOfSite, readContact, selectContacts } from './queries';

const hasSites = (roles?: string[]) =>
  sql`exists (select 1 from site_contacts where contact_id = contacts.id and ${isOneOf('role', roles)})`;

export const contactEndpoints = [
  ...listEndpoints(contactList, {
    table: 'contacts',
    select: ({ db }, filters, { TIME_ZONE }) =>
      selectContacts(db)
        .where(compares('active', '=', filters.active))
        .where(compares(hasSites(), '=', filters.hasSites))
        .where(compares(hasSites(filters.roles), '=', filters.roles && true))
        .where(isOneOf('preferredWay', filters.preferredWays))
        .where(isOnDates('createdAt', [filters.createdFrom, filters.createdTo], TIME_ZONE)),
    sortBy: { name: 'sortKey' },
    filled: ['name'],
    toRow: (row) => row,
  }),
  handle(api.get, ({ db, params }) => readContact(db, params.id)),
  handle(api.history, ({ db, params }) => readHistory(db, 'contact', params.id)),
  handle(api.ofSite, async ({ db, params }) =>
    contactsOfSite(db, (await siteAsOwner(db, params.id)).id),
  ),
  handle(api.create, ({ write, body }) => write((w) => createContact(w, body))),
  handle(api.update, ({ write, params, body }) => write((w) => updateContact(w, params.id, body))),
  handle(api.setActive, ({ write, params, body }) =>
    write((w) => setContactActive(w, params.id, body)),
  ),
  handle(api.remove, async ({ write, params, query }) => {
    await write((w) => deleteContact(w, params.id, query.version));
    return DONE;
  }),
  handle(api.link, async ({ write, params, body }) => {
    await write((w) => setContactRole(w, params.id, params.siteId, body.role));
    return DONE;
  }),
  handle(api.unlink, async ({ write, params }) => {
    await write((w) => setContactRole(w, params.id, params.siteId, null));
    return DONE;
  }),
];
