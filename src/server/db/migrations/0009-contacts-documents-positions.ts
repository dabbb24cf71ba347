import type { Migration } from '../schema-terms';
import { commonColumns, listTerms } from './list-terms';

export const contactsDocumentsPositions: Migration = (t) => {
  const { authored } = commonColumns(t);
  const { text } = listTerms(t);
  return [
    `create table contacts (
      id ${t.id},
      version integer not null default 1,
      name text not null,
      search_key text not null,
      sort_key ${t.sortKey} not null,
      ${text('first_name', 'last_name', 'organisation', 'phone', 'other_phone', 'email').join(', ')},
      ${text('mailing_address', 'language', 'notes').join(', ')},
      preferred_way text check (preferred_way in ('phone', 'text', 'email', 'letter')),
      active boolean not null default true,
      ${authored}
    )`,
    'create index contacts_by_name on contacts (sort_key, id)',
    ...t.searchIndex('contacts'),
    `create table site_contacts (
      site_id integer not null references sites (id) on delete cascade,
      contact_id integer not null references contacts (id),
      role text not null check (role in ('owner', 'tenant', 'manager', 'keyholder', 'other')),
      primary key (site_id, contact_id)
    )`,
    'create index site_contacts_by_contact on site_contacts (contact_id)',
    `create table documents (
      id ${t.id},
      owner_table text not null,
      owner_id integer not null,
      upload_id integer not null references uploads (id),
      name text not null,
      byte_count integer not null,
      document_type_id integer not null references document_types (id),
      description text not null,
      ${authored}
    )`,
    'create index documents_by_owner on documents (owner_table, owner_id)',
    `create table positions (
      user_id integer not null references users (id) on delete cascade,
      day date not null,
      at ${t.instant} not null,
      longitude ${t.real} not null,
      latitude ${t.real} not null,
      accuracy_metres ${t.real},
      primary key (user_id, day)
    )`,
  ];
};
