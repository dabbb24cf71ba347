import { IconAddressBook, IconPlus } from '@tabler/icons-react';
import { contactList, contactsApi } from '../../../contract/contacts';
import { CONTACT_ROLE_LABELS, CONTACT_WAY_LABELS } from '../../../domain/contacts';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { ActiveButton } from '../../ui/record-buttons';
import { ContactScreen, NewContactScreen, STAYS_ON_SITES } from './contact-screens';

const ContactList = () => (
  <RecordList
    list={contactList}
    filters={[
      labelFilter('roles', 'Role', CONTACT_ROLE_LABELS),
      labelFilter('preferredWays', 'Prefers', CONTACT_WAY_LABELS),
      { key: 'hasSites', label: 'Has sites', type: 'flag' },
      { key: 'active', label: 'Active', type: 'flag', initial: 'true' },
      { key: 'createdFrom', label: 'Created from', type: 'date' },
      { key: 'createdTo', label: 'Created to', type: 'date' },
    ]}
    cells={{
      name: { linkTo: ({ id }) => paths.contact(id) },
      phone: { width: 140 },
      preferredWay: { width: 120 },
      siteCount: { width: 80 },
    }}
    actions={
      <ActionButton primary needs={contactsApi.create} icon={IconPlus} to={paths.addContact}>
        Add contact
      </ActionButton>
    }
    bulk={(rows, clear) => (
      <ActiveButton
        records={rows}
        route={contactsApi.setActive}
        consequence={STAYS_ON_SITES}
        onDone={clear}
      />
    )}
    empty={{
      icon: IconAddressBook,
      title: 'No contacts yet',
      hint: 'Keep the owners, tenants and keyholders of sites here.',
    }}
  />
);

const { access } = contactsApi.get;

export const contacts: Feature = {
  screens: [
    { path: 'contact/viewcontact', access, Component: ContactList },
    { path: 'contact/editcontact/:id', access, Component: ContactScreen },
    {
      path: 'contact/addcontact',
      title: 'Add contact',
      access: contactsApi.create.access,
      Component: NewContactScreen,
    },
  ],
  menu: [
    { label: 'Contacts', icon: IconAddressBook, to: paths.contacts, section: 'Sites', access },
  ],
  lists: [{ list: contactList, entity: 'contact', linkTo: paths.contact }],
};
