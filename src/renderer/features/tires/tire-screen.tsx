import { SimpleGrid, Textarea, TextInput, Title } from '@mantine/core';
import { IconFileInvoice } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { invoicesApi } from '../../../contract/invoices';
import {
  LARVAE_LABELS,
  type TireCollection,
  tireInput,
  tiresApi as api,
} from '../../../contract/tires';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { MoneyField, NumberField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { KeptRecordPage } from '../../ui/kept-record-page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { SitePicker } from '../sites/site-picker';

export function TireScreen({ record }: { record?: TireCollection }) {
  const [send, navigate, { today }] = [useSend(), useNavigate(), useDates()];
  const form = useRecordForm({
    draft: `tires ${record?.id ?? 'new'}`,
    initial: {
      ...tireInput.parse(record ?? { collectedOn: today() }),
      version: record?.version ?? 1,
    },
    schema: tireInput,
    save: (body, options, { version }) =>
      record
        ? send(api.update, { params: record, body: { ...body, version } })
        : send(api.create, { body }, options),
    onSaved({ name }) {
      toastSuccess(`Saved the tires from ${name}`);
      if (!record) void navigate(paths.tires, { replace: true });
    },
  });
  const { field } = form;
  const invoice = record?.invoiceId && (
    <ActionButton
      needs={invoicesApi.get}
      icon={IconFileInvoice}
      to={paths.invoice(record.invoiceId)}
    >
      Open the invoice
    </ActionButton>
  );
  return (
    <KeptRecordPage
      api={api}
      title="Add waste tires"
      parent={{ label: 'Waste tires', to: paths.tires }}
      record={record}
      form={form}
      locked={record?.invoice && `This cannot change while it is on ${record.invoice}.`}
      actions={invoice}
    >
      <Pair>
        <SitePicker label="Site" {...field('siteId')} />
        <TextInput
          label="Or generator"
          placeholder="A person or a business"
          {...field('generator')}
        />
        <DayField label="Collected on" withAsterisk {...field('collectedOn')} />
        <TextInput label="Address" {...field('address')} />
      </Pair>
      <Title order={2}>Tires</Title>
      <SimpleGrid cols={3} spacing="sm">
        <NumberField label="Passenger" {...field('passengerTires')} />
        <NumberField label="Truck" {...field('truckTires')} />
        <NumberField label="Oversize" {...field('oversizeTires')} />
        <NumberField label="Of these, on rims" {...field('tiresOnRims')} />
        <ChoiceField label="Larvae" labels={LARVAE_LABELS} {...field('larvae')} />
      </SimpleGrid>
      <Title order={2}>Disposal</Title>
      <SimpleGrid cols={3} spacing="sm">
        <OptionField
          label="Hauler"
          list="tireHaulers"
          placeholder="The district"
          {...field('tireHaulerId')}
        />
        <TextInput label="Destination" {...field('destination')} />
        <TextInput label="Manifest number" {...field('manifestNumber')} />
        <MoneyField label="Fee" {...field('feeCents')} />
        <OptionField
          label="Invoice it to"
          list="customers"
          placeholder="Nobody"
          {...field('customerId')}
        />
        {record?.permitNumber && (
          <TextInput
            label="Hauler's permit"
            variant="unstyled"
            readOnly
            value={record.permitNumber}
          />
        )}
      </SimpleGrid>
      <Textarea label="Notes" autosize minRows={2} {...field('notes')} />
    </KeptRecordPage>
  );
}
