import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import {
  contactInput,
  contactList,
  contactsApi,
  linkInput,
  type SiteContact,
} from '../../../contract/contacts';
import { pick } from '../../../contract/core/fields';
import { CONTACT_ROLE_LABELS, contactFaults } from '../../../domain/contacts';
import { useApi, useSend } from '../../api/hooks';
import { ChoiceField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { ContactFields, contactValues } from './contact-fields';

interface PickerProps {
  onChange: (id: number | null) => void;
  error?: ReactNode;
}

/** The server searches, since a district has too many contacts to send them all. */
function ContactPicker({ onChange, error }: PickerProps) {
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<{ value: string; label: string } | null>(null);
  const [search] = useDebouncedValue(typed.trim().slice(0, 200), 150);
  const found = useApi(contactList.page, { query: { search, active: 'true', pageSize: '20' } });
  const options = found.data?.items.map(({ id, name, phone, email }) => ({
    value: String(id),
    label: [name, phone || email].filter(Boolean).join(' · '),
  }));
  return (
    <Select
      label="Contact"
      withAsterisk
      searchable
      placeholder="Name, phone or e-mail"
      nothingFoundMessage={found.error?.detail ?? 'No records available'}
      data={chosen?.label === typed ? [chosen] : (options ?? [])}
      filter={({ options: all }) => all}
      value={chosen?.value ?? null}
      error={error}
      onSearchChange={setTyped}
      onChange={(value, option) => {
        setChosen(value ? option : null);
        onChange(value ? Number(value) : null);
      }}
    />
  );
}

interface Props {
  siteId: number;
  close: () => void;
}

const link = linkInput.extend({ id: pick('Please select a contact') });

/** Links someone who is on file, or changes the role of one who is linked. */
export function LinkDialog({ siteId, contact, close }: Props & { contact?: SiteContact }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { id: contact?.id ?? null, role: contact?.role ?? 'owner' },
    schema: link,
    save: ({ id, role }) => send(contactsApi.link, { params: { id, siteId }, body: { role } }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      {!contact && <ContactPicker error={form.errors.id} onChange={(id) => form.set({ id })} />}
      <ChoiceField label="Role" labels={CONTACT_ROLE_LABELS} {...form.field('role')} />
    </DialogForm>
  );
}

const newContact = contactInput.extend(linkInput.shape);

export function NewContactDialog({ siteId, close }: Props) {
  const send = useSend();
  const form = useRecordForm({
    initial: { ...contactValues(), role: 'owner' },
    schema: newContact,
    check: contactFaults,
    save: ({ role, ...input }, options) =>
      send(contactsApi.create, { body: { ...input, site: { id: siteId, role } } }, options),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <ChoiceField label="Role" labels={CONTACT_ROLE_LABELS} {...form.field('role')} />
      <ContactFields form={form} />
    </DialogForm>
  );
}
