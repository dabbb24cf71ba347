import { Checkbox, Group, Input, SimpleGrid, Switch, Textarea, TextInput } from '@mantine/core';
import { ASK_LABELS } from '../../../domain/rules/no-spray';
import { LANGUAGE_LABELS } from '../../../domain/rules/service-requests';
import { useSettings } from '../../api/session';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import type { RecordForm } from '../../ui/form/use-record-form';
import type { EntryValues } from './entry-values';

/** What an entry asks for, and of whom. */
export function EntryTerms({ form }: { form: RecordForm<EntryValues> }) {
  const { NO_SPRAY_BUFFER_FEET, NOTICE_HOURS } = useSettings();
  const { doNotSpray, notify } = form.values;
  const ticked = (key: keyof EntryValues) =>
    form.field(key, { type: 'checkbox', withError: false });
  return (
    <>
      <Input.Wrapper label="Asks" labelElement="div" error={form.errors.doNotSpray}>
        <Group mt={4}>
          {(['doNotSpray', 'notify', 'doNotEnter'] as const).map((key) => (
            <Checkbox key={key} label={ASK_LABELS[key]} {...ticked(key)} />
          ))}
        </Group>
      </Input.Wrapper>
      <Pair>
        <TextInput label="Contact" {...form.field('contactName')} />
        <TextInput label="Phone" type="tel" {...form.field('phone')} />
        <TextInput label="E-mail" type="email" {...form.field('email')} />
        <ChoiceField label="Language" labels={LANGUAGE_LABELS} {...form.field('language')} />
        <DayField label="From, if not today" {...form.field('effectiveOn')} />
        <DayField label="Until" {...form.field('expiresOn')} />
      </Pair>
      <SimpleGrid cols={3} spacing="sm">
        {doNotSpray && (
          <NumberField
            label="Buffer"
            unit="ft"
            placeholder={String(NO_SPRAY_BUFFER_FEET)}
            {...form.field('bufferFeet')}
          />
        )}
        {notify && (
          <>
            <NumberField
              label="Notify within"
              unit="ft"
              placeholder="Usual"
              {...form.field('noticeFeet')}
            />
            <NumberField
              label="Notice"
              unit="h"
              placeholder={String(NOTICE_HOURS)}
              {...form.field('noticeHours')}
            />
          </>
        )}
      </SimpleGrid>
      <Switch
        label="Adulticide only"
        description="Larvicide work neither avoids it nor gives it notice."
        {...ticked('adulticideOnly')}
      />
      {doNotSpray && (
        <Switch
          label="Courtesy opt-out"
          description="A declared public-health emergency can suspend it."
          {...ticked('isCourtesy')}
        />
      )}
      <TextInput label="Warning for technicians" {...form.field('warning')} />
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
    </>
  );
}
