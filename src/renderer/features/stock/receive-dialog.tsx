import { TextInput } from '@mantine/core';
import { ledgerApi } from '../../../contract/stock-ledger';
import { formatCents } from '../../../domain/money';
import { formatQuantity } from '../../../domain/stock/quantity';
import { useSend } from '../../api/hooks';
import { DayField, TimeField } from '../../ui/form/calendar-fields';
import { DialogForm } from '../../ui/form/form';
import { MoneyField } from '../../ui/form/number-field';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import {
  AmountFields,
  BLANK_AMOUNT,
  inOwnUnit,
  PlaceField,
  useItemStock,
  usePlaces,
} from './stock-fields';

export function ReceiveForm({ itemId, close }: { itemId: number | null; close: () => void }) {
  const [send, { today }] = [useSend(), useDates()];
  const warehouses = usePlaces().filter(({ kind, active }) => active && kind === 'warehouse');
  const form = useRecordForm({
    initial: {
      ...BLANK_AMOUNT,
      itemId,
      toPlaceId: warehouses.length === 1 ? warehouses[0]?.id : null,
      lot: '',
      expiresOn: null as string | null,
      costCents: null as number | null,
    },
    schema: ledgerApi.receive.body,
    save: (body, options) => send(ledgerApi.receive, { body }, options),
    onSaved({ quantity, unit, item: name }) {
      toastSuccess(`Received ${formatQuantity(quantity, unit)} of ${name}`);
      close();
    },
  });
  const { values } = form;
  const item = useItemStock(values.itemId);
  const own = inOwnUnit(item, values);
  const usual =
    own && item?.packageCostCents && item.packageQuantity
      ? `At the usual price: ${formatCents((own * item.packageCostCents) / item.packageQuantity)}.`
      : 'Of the whole quantity.';
  const isExpired = values.expiresOn !== null && values.expiresOn < today();
  return (
    <DialogForm form={form} submit="Receive" onCancel={close}>
      <OptionField
        label="Item"
        withAsterisk
        list="inventoryItems"
        {...form.field('itemId')}
        onChange={(id) => form.set({ itemId: id, unitId: null, inPackages: false })}
      />
      <Pair>
        <AmountFields item={item} form={form} />
        <TextInput label="Lot" withAsterisk={item?.needsLot} {...form.field('lot')} />
        <DayField label="Expires" {...form.field('expiresOn')} />
        <MoneyField label="Cost" withAsterisk description={usual} {...form.field('costCents')} />
        <TextInput label="Supplier and invoice" {...form.field('reference')} />
        <PlaceField
          label="Received at"
          withAsterisk
          where={({ kind, active }) => active && kind !== 'vehicle'}
          {...form.field('toPlaceId')}
        />
        <TimeField label="When" description="Empty means now." {...form.field('movedAt')} />
      </Pair>
      <Warnings items={isExpired ? ['This lot has already expired.'] : []} />
    </DialogForm>
  );
}
