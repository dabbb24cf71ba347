import { Text } from '@mantine/core';
import { useNavigate } from 'react-router';
import { type Contact, contactInput, contactsApi } from '../../../contract/contacts';
import { CONTACT_ROLE_LABELS, contactFaults } from '../../../domain/contacts';
import { SITE_KIND_LABELS } from '../../../domain/site-kinds';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { RelatedRow } from '../../ui/facts';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { History } from '../../ui/history';
import { ShowOnMap } from '../../ui/map-links';
import { Narrow, Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { ActiveButton, DeleteButton } from '../../ui/record-buttons';
import { RecordTabs } from '../../ui/record-tabs';
import { InactiveBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { WithRecord } from '../../ui/with-record';
import { ContactFields, contactValues } from './contact-fields';

const PARENT = { label: 'Contacts', to: paths.contacts };
export const STAYS_ON_SITES = 'They stay on their sites, marked as inactive.';

function ContactForm({ contact }: { contact?: Contact }) {
  const [send, navigate, session] = [useSend(), useNavigate(), useSession()];
  const form = useRecordForm({
    draft: `contact ${contact?.id ?? 'new'}`,
    initial: contactValues(contact),
    schema: contactInput,
    check: contactFaults,
    save: (input, options, { version }) =>
      contact
        ? send(contactsApi.update, { params: contact, body: { ...input, version } })
        : send(contactsApi.create, { body: input }, options),
    onSaved({ id, name }) {
      toastSuccess(`Saved ${name}`);
      if (!contact) void navigate(paths.contact(id), { replace: true });
    },
  });
  return (
    <PageForm
      form={form}
      cancelTo={contact ? undefined : paths.contacts}
      readOnly={contact ? whyNotOpen(session, contactsApi.update) : null}
    >
      <ContactFields form={form} id={contact?.id} />
    </PageForm>
  );
}

export const NewContactScreen = () => (
  <Page title="Add contact" parent={PARENT}>
    <Narrow>
      <ContactForm />
    </Narrow>
  </Page>
);

const TheirSites = ({ sites }: Pick<Contact, 'sites'>) => (
  <Scroll>
    {sites.length === 0 && <Text c="dimmed">None yet. Link them from a site's Contacts tab.</Text>}
    <div>
      {sites.map(({ id, name, kind, address, active, role }) => (
        <RelatedRow key={id} name={name} to={paths.site(id)}>
          {!active && <InactiveBadge />}
          {address || SITE_KIND_LABELS[kind]} · {CONTACT_ROLE_LABELS[role]}
        </RelatedRow>
      ))}
    </div>
  </Scroll>
);

function ContactPage({ contact }: { contact: Contact }) {
  const navigate = useNavigate();
  const pointIds = contact.sites.flatMap(({ id, kind }) => (kind === 'point' ? [id] : []));
  return (
    <Page
      name={contact.name}
      parent={PARENT}
      badges={!contact.active && <InactiveBadge />}
      actions={
        <>
          <ActiveButton
            records={[contact]}
            route={contactsApi.setActive}
            consequence={STAYS_ON_SITES}
          />
          <DeleteButton
            records={[contact]}
            route={contactsApi.remove}
            blocker={
              contact.siteCount > 0 ? 'Take them off their sites first, or deactivate them.' : null
            }
            onDone={() => void navigate(paths.contacts)}
          />
          {pointIds.length > 0 && <ShowOnMap mode="site_selected" ids={pointIds} />}
        </>
      }
    >
      <Narrow>
        <RecordTabs
          tabs={[
            { label: 'Details', content: <ContactForm contact={contact} /> },
            { label: 'Sites', content: <TheirSites sites={contact.sites} /> },
            { label: 'History', content: <History route={contactsApi.history} id={contact.id} /> },
          ]}
        />
      </Narrow>
    </Page>
  );
}

export const ContactScreen = () => (
  <WithRecord route={contactsApi.get}>{(contact) => <ContactPage contact={contact} />}</WithRecord>
);
