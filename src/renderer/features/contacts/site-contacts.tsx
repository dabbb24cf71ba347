import { Anchor, Group, Text } from '@mantine/core';
import { IconLink, IconPencil, IconPlus, IconUnlink } from '@tabler/icons-react';
import { Link } from 'react-router';
import { contactsApi, type SiteContact } from '../../../contract/contacts';
import { CONTACT_ROLE_LABELS, CONTACT_WAY_LABELS } from '../../../domain/contacts';
import { useApi, useSend } from '../../api/hooks';
import { useCan, useSession, whyNotOpen } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialogs';
import { Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { InactiveBadge } from '../../ui/status';
import { LinkDialog, NewContactDialog } from './link-dialogs';

const dial = (phone: string) => `tel:${phone.replace(/(x|ext).*$/i, '').replace(/[^\d+]/g, '')}`;

function ContactCard({ contact }: { contact: SiteContact }) {
  const { id, name, organisation, role, phone, otherPhone, email, preferredWay, language } =
    contact;
  const about = [
    CONTACT_ROLE_LABELS[role],
    organisation !== name && organisation,
    preferredWay && `Prefers ${CONTACT_WAY_LABELS[preferredWay].toLowerCase()}`,
    language,
  ];
  return (
    <div style={{ flex: 1, overflowWrap: 'anywhere', paddingBottom: 6 }}>
      <Group gap={8}>
        <Anchor component={Link} to={paths.contact(id)} fw={600}>
          {name}
        </Anchor>
        {!contact.active && <InactiveBadge />}
      </Group>
      <Text size="xs" c="dimmed">
        {about.filter(Boolean).join(' · ')}
      </Text>
      <Group gap="0 12px">
        {[phone, otherPhone].map(
          (number, index) =>
            number && (
              <Anchor key={index} href={dial(number)}>
                {number}
              </Anchor>
            ),
        )}
        {email && (
          <Anchor href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Anchor>
        )}
      </Group>
    </div>
  );
}

/** For a panel on the map. Someone who may not see contacts sees nothing. */
export function ContactSection({ siteId }: { siteId: number }) {
  const args = useCan()(contactsApi.ofSite) ? { params: { id: siteId } } : null;
  const contacts = useApi(contactsApi.ofSite, args).current ?? [];
  return (
    <Section title="Contacts">
      {contacts.flatMap((contact) =>
        contact.active ? [<ContactCard key={contact.id} contact={contact} />] : [],
      )}
    </Section>
  );
}

/** The Contacts tab of a site of any kind. */
export function SiteContacts({ siteId }: { siteId: number }) {
  const [send, refusal] = [useSend(), whyNotOpen(useSession(), contactsApi.ofSite)];
  const query = useApi(contactsApi.ofSite, refusal ? null : { params: { id: siteId } });
  const link = (contact?: SiteContact) =>
    openDialog(contact?.name ?? 'Link a contact', (close) => (
      <LinkDialog siteId={siteId} contact={contact} close={close} />
    ));
  const add = () =>
    openDialog('New contact', (close) => <NewContactDialog siteId={siteId} close={close} />, 520);
  async function unlink({ id, name }: SiteContact) {
    const message = `Take ${name} off this site? They stay on file.`;
    if (await confirm({ message, destroy: 'Unlink' }))
      await send(contactsApi.unlink, { params: { id, siteId } });
  }
  if (refusal)
    return (
      <Text c="dimmed" p={20}>
        {refusal}
      </Text>
    );
  return (
    <Loaded query={query}>
      {(contacts) => (
        <Scroll>
          <Group gap={8}>
            <ActionButton needs={contactsApi.link} icon={IconLink} onClick={() => link()}>
              Link a contact
            </ActionButton>
            <ActionButton needs={contactsApi.create} icon={IconPlus} onClick={add}>
              New contact
            </ActionButton>
          </Group>
          {contacts.length === 0 && <Text c="dimmed">Nobody is named here yet.</Text>}
          {contacts.map((contact) => (
            <Group
              key={contact.id}
              gap={6}
              wrap="nowrap"
              align="start"
              role="group"
              aria-label={contact.name}
            >
              <ContactCard contact={contact} />
              <ActionButton
                px={8}
                aria-label="Change role"
                needs={contactsApi.link}
                onClick={() => link(contact)}
              >
                <IconPencil size={16} />
              </ActionButton>
              <ActionButton
                px={8}
                aria-label="Unlink"
                needs={contactsApi.unlink}
                onClick={() => unlink(contact)}
              >
                <IconUnlink size={16} />
              </ActionButton>
            </Group>
          ))}
        </Scroll>
      )}
    </Loaded>
  );
}
