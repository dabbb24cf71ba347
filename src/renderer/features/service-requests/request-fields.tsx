import { Checkbox, Group, Input, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Surroundings } from '../../../contract/dispatch';
import type { RequestCard } from '../../../contract/forms';
import type { RequestFields } from '../../../contract/service-requests';
import { inOrder, selectionOf } from '../../../domain/forms/type-selection';
import { LANGUAGE_LABELS } from '../../../domain/rules/service-requests';
import { PRIORITY_LABELS } from '../../../domain/site-kinds';
import type { Located } from '../../map/use-place';
import { RequestCards } from '../../ui/dynamic/request-cards';
import { TimeField } from '../../ui/form/calendar-fields';
import { ChoiceField, IdField } from '../../ui/form/fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';
import { Warnings } from '../../ui/states';
import { formatDistance } from './request-status';

export type RequestValues = { [Key in keyof RequestFields]: RequestFields[Key] };

type Form = Pick<RecordForm<RequestValues>, 'values' | 'errors' | 'field' | 'set'>;

interface Props {
  form: Form;
  cards: RequestCard[];
  place: { address: ReactNode; coordinates: ReactNode };
  around: Surroundings | undefined;
  /** The site that the request has now. */
  site?: { id: number; name: string } | undefined;
  isNew?: boolean;
  /** Fields that come after what every call needs, and before what few do. */
  children: ReactNode;
}

/** In the order in which a call goes: who, where, what, and then the office's part. */
export function RequestFormFields({ form, cards, place, around, site, isNew, children }: Props) {
  const { values, errors, field, set } = form;
  const tick = (key: keyof RequestValues) => field(key, { type: 'checkbox' });
  const near = (around?.sites ?? []).filter(({ id }) => id !== site?.id);
  const sites = near.map(({ id, name, distanceMetres }) => ({
    id,
    name: `${name}, ${formatDistance(distanceMetres)}`,
  }));
  const isUnplaced = around && values.address.length > 4 && values.latitude === null;
  const warnings = [
    around?.isOutside && 'This lies outside every zone of the district.',
    !isNew && isUnplaced && 'This address has no pin yet. Click the map to place it.',
  ];
  return (
    <>
      <Pair>
        <FilteredInput
          label="Phone"
          validator="phone"
          autoFocus={isNew}
          {...field('callerPhone')}
        />
        <TextInput label="Caller's name" disabled={values.isAnonymous} {...field('callerName')} />
      </Pair>
      {place.address}
      <Warnings items={warnings.filter((warning) => typeof warning === 'string')} />
      <Input.Wrapper label="Types" labelElement="div" withAsterisk error={errors.typeIds}>
        <Stack gap={4} my={2} data-fault={errors.typeIds ? true : undefined}>
          <RequestCards
            cards={cards}
            isPublic={false}
            selection={selectionOf(values.typeIds)}
            onSelect={(selection) => set({ typeIds: inOrder(selection) })}
            values={values.answers}
            errorOf={(key) => errors[`answers.${key}`] as string | undefined}
            onChange={(next, key) =>
              (field(`answers.${key}`).onChange as (to: unknown) => void)(next[key])
            }
          />
        </Stack>
      </Input.Wrapper>
      <Textarea label="What the caller says" autosize minRows={2} {...field('description')} />
      <Group>
        <Checkbox label="Permission to enter" {...tick('mayEnter')} />
        <Checkbox label="Dog" {...tick('hasDog')} />
        <Checkbox label="Anonymous" {...tick('isAnonymous')} />
      </Group>
      <Pair>
        <TextInput label="Gate code and access" {...field('accessNotes')} />
        <FilteredInput label="E-mail" validator="email" {...field('callerEmail')} />
      </Pair>
      {children}
      <Pair>
        <TimeField label="Appointment" {...field('appointmentAt')} />
        <ChoiceField label="Priority" labels={PRIORITY_LABELS} {...field('priority')} />
        <ChoiceField label="Language" labels={LANGUAGE_LABELS} {...field('language')} />
        <TextInput label="APN" {...field('apn')} />
      </Pair>
      <IdField
        label="Site"
        placeholder={sites.length > 0 ? 'One of those nearby' : 'None within 500 ft'}
        records={site ? [site, ...sites] : sites}
        {...field('siteId')}
      />
      <TextInput
        label="Caller's own address"
        description="If the problem is somewhere else."
        disabled={values.isAnonymous}
        {...field('callerAddress')}
      />
      <Textarea
        label="Office notes"
        description="Never shown or sent to the resident."
        autosize
        minRows={2}
        {...field('officeNotes')}
      />
      {place.coordinates}
    </>
  );
}

/** The APN that came with a place goes when the pin moves, and the server finds the new one. */
export const movingFrom =
  (
    apn: string | undefined,
    form: { values: { apn: string }; set: (changes: Partial<Located & { apn: string }>) => void },
  ) =>
  (changes: Partial<Located>) =>
    form.set({ ...changes, ...('latitude' in changes && form.values.apn === apn && { apn: '' }) });
