import { z } from 'zod';
import { CONTACT_ROLE_LABELS, CONTACT_WAY_LABELS } from '../domain/contacts';
import { collapseSpaces } from '../domain/inputs';
import { changesTo } from './core/changes';
import {
  activation,
  atVersion,
  byId,
  commaList,
  dateText,
  done,
  id,
  idText,
  instant,
  keyOf,
  named,
  notes,
  shaped,
  text,
  version,
} from './core/fields';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { siteKind, siteOriginColumns } from './sites';

const role = keyOf(CONTACT_ROLE_LABELS, 'Please select a role');
const way = keyOf(CONTACT_WAY_LABELS);
const line = (most: number) => text(most).overwrite(collapseSpaces).default('');

export const contactInput = z.object({
  firstName: line(100),
  lastName: line(100),
  organisation: line(100),
  phone: shaped('phone', 40).default(''),
  otherPhone: shaped('phone', 40).default(''),
  email: shaped('email').default(''),
  mailingAddress: text(300).default(''),
  preferredWay: way.nullable().default(null),
  language: line(40),
  notes,
});
export type ContactInput = z.output<typeof contactInput>;

const contactRow = named.extend({
  version,
  firstName: z.string(),
  lastName: z.string(),
  organisation: z.string(),
  phone: z.string(),
  otherPhone: z.string(),
  email: z.string(),
  mailingAddress: z.string(),
  preferredWay: way.nullable(),
  language: z.string(),
  notes: z.string(),
  active: z.boolean(),
  siteCount: z.int(),
  createdAt: instant,
  createdBy: z.string(),
});

const contact = contactRow.extend({
  sites: z.array(named.extend({ kind: siteKind, address: z.string(), active: z.boolean(), role })),
});
export type Contact = z.output<typeof contact>;

const siteContact = contactRow.extend({ role });
export type SiteContact = z.output<typeof siteContact>;

export const linkInput = z.object({ role });

const may = <const R>(right: R) => ({ module: 'contacts', right }) as const;
const writes = ['contact'] as const;
const one = { path: '/contacts/:id', params: byId };
const link = {
  path: '/contacts/:id/sites/:siteId',
  params: byId.extend({ siteId: idText }),
  access: may('edit'),
  response: done,
  writes: ['contact', 'site'],
} as const;

export const contactList = defineList({
  path: '/contacts',
  title: 'Contacts',
  module: 'contacts',
  reads: writes,
  row: contactRow,
  filters: {
    active: z.stringbool().optional(),
    roles: commaList(role).optional().describe('At any site'),
    preferredWays: commaList(way).optional(),
    hasSites: z.stringbool().optional(),
    createdFrom: dateText.optional(),
    createdTo: dateText.optional(),
  },
  columns: {
    name: { label: 'Name', value: (row) => row.name },
    organisation: { label: 'Organisation', value: (row) => row.organisation },
    phone: { label: 'Phone', value: (row) => row.phone },
    otherPhone: { label: 'Other phone', value: (row) => row.otherPhone, optional: true },
    email: { label: 'E-mail', value: (row) => row.email },
    mailingAddress: {
      label: 'Mailing address',
      value: (row) => row.mailingAddress,
      optional: true,
    },
    preferredWay: {
      label: 'Prefers',
      value: (row) => row.preferredWay && CONTACT_WAY_LABELS[row.preferredWay],
    },
    language: { label: 'Language', value: (row) => row.language, optional: true },
    siteCount: { label: 'Sites', value: (row) => row.siteCount, decimals: 0 },
    ...siteOriginColumns,
  },
  sort: 'name',
  order: 'asc',
});

export const contactsApi = {
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'A contact and their sites',
    access: may('list'),
    response: contact,
    reads: ['contact', 'site', 'block', 'route'],
  }),
  history: defineHistory('/contacts', 'contacts', 'contact'),
  ofSite: defineRoute({
    method: 'GET',
    path: '/sites/:id/contacts',
    summary: 'The contacts of a site of any kind',
    access: may('list'),
    params: byId,
    response: z.array(siteContact),
    reads: writes,
  }),
  create: defineRoute({
    method: 'POST',
    path: '/contacts',
    summary: 'Add a contact, and perhaps link them to a site',
    access: may('add'),
    body: contactInput.extend({ site: linkInput.extend({ id }).optional() }),
    response: contact,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    ...one,
    summary: 'Change a contact',
    access: may('edit'),
    body: changesTo(contactInput),
    response: contact,
    writes,
  }),
  setActive: defineRoute({
    method: 'PUT',
    path: '/contacts/:id/active',
    summary: 'Deactivate a contact, or bring them back',
    access: may('delete'),
    params: byId,
    body: activation,
    response: contact,
    writes,
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...one,
    summary: 'Delete a contact whom nothing uses',
    access: may('delete'),
    query: atVersion,
    response: done,
    writes,
  }),
  link: defineRoute({
    method: 'PUT',
    ...link,
    summary: 'Make someone a contact of a site of any kind, or change their role there',
    body: linkInput,
  }),
  unlink: defineRoute({ method: 'DELETE', ...link, summary: 'Take a contact off a site' }),
};
