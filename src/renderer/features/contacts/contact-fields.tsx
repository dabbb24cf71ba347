import { Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import {
  type Contact,
  type ContactInput,
  contactInput,
  contactList,
} from '../../../contract/contacts';
import { CONTACT_WAY_LABELS } from '../../../domain/contacts';
import { useApi } from '../../api/hooks';
import { ChoiceField } from '../../ui/form/fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';
import { Warnings } from '../../ui/states';

export const contactValues = (contact?: Contact) => ({
  ...contactInput.parse(contact ?? {}),
  version: contact?.version ?? 1,
});

const WHOLE_NUMBER_DIGITS = 10;

/** Those on file with this number, so that a caller is not added twice. */
function useSameNumber(phone: string, ownId: number | undefined): string[] {
  const [search] = useDebouncedValue(phone.replace(/\D/g, '').slice(0, 20), 250);
  const query = search.length >= WHOLE_NUMBER_DIGITS ? { query: { search, pageSize: '3' } } : null;
  const others = useApi(contactList.page, query).current?.items.filter(({ id }) => id !== ownId);
  return others?.map(({ name }) => `${name} is already on file with this number.`) ?? [];
}

interface Props {
  form: { values: ContactInput; field: RecordForm<Record<string, unknown>>['field'] };
  id?: number | undefined;
}

export function ContactFields({ form: { values, field }, id }: Props) {
  return (
    <>
      <Pair>
        <TextInput label="First name" data-autofocus {...field('firstName')} />
        <TextInput label="Last name" {...field('lastName')} />
      </Pair>
      <TextInput label="Organisation" {...field('organisation')} />
      <Pair>
        <FilteredInput label="Phone" validator="phone" {...field('phone')} />
        <FilteredInput label="Other phone" validator="phone" {...field('otherPhone')} />
      </Pair>
      <Warnings items={useSameNumber(values.phone, id)} />
      <FilteredInput label="E-mail" validator="email" {...field('email')} />
      <Textarea label="Mailing address" autosize {...field('mailingAddress')} />
      <Pair>
        <ChoiceField
          label="Prefers"
          allowDeselect
          labels={CONTACT_WAY_LABELS}
          {...field('preferredWay')}
        />
        <TextInput label="Language" placeholder="English" {...field('language')} />
      </Pair>
      <Textarea label="Notes" autosize minRows={2} {...field('notes')} />
    </>
  );
}
