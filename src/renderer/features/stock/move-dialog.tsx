import { SimpleGrid, Textarea } from '@mantine/core';
import { ledgerApi } from '../../../contract/stock-ledger';
import { sum } from '../../../domain/arrays';
import {
  destinationsOf,
  inDrawingOrder,
  isExpired,
  MOVEMENT_KIND_LABELS,
  type MoveKind,
} from '../../../domain/rules/stock';
import { formatQuantity } from '../../../domain/stock/quantity';
import { useSend } from '../../api/hooks';
import { TimeField } from '../../ui/form/calendar-fields';
import { IdField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { AmountFields, BLANK_AMOUNT, PlaceField, useItemStock } from './stock-fields';

/** What the screen already knows of a movement. */
export interface Known {
  itemId?: number;
  placeId?: number;
  lotId?: number;
}

interface Props {
  kind: MoveKind;
  known: Known;
  close: () => void;
}

export function MoveForm({ kind, known, close }: Props) {
  const [send, { day, today }] = [useSend(), useDates()];
  const form = useRecordForm({
    initial: {
      ...BLANK_AMOUNT,
      kind,
      itemId: known.itemId ?? null,
      fromPlaceId: known.placeId ?? null,
      toPlaceId: null as number | null,
      lotId: known.lotId ?? null,
    },
    schema: ledgerApi.move.body,
    save: (body, options) => send(ledgerApi.move, { body }, options),
    onSaved(entries) {
      const total = formatQuantity(sum(entries.map(({ quantity }) => quantity)), entries[0]?.unit);
      toastSuccess(`${MOVEMENT_KIND_LABELS[kind]} of ${total} is recorded`);
      close();
    },
  });
  const { itemId, fromPlaceId, lotId } = form.values;
  const item = useItemStock(itemId);
  const balances = item?.balances.filter(({ quantity }) => quantity > 0) ?? [];
  const here = inDrawingOrder(
    balances.filter(({ placeId }) => placeId === fromPlaceId),
    today(),
  );
  const held = formatQuantity(sum(here.map(({ quantity }) => quantity)), item?.unit);
  const chosen = here.find((lot) => lot.lotId === lotId);
  const destinations = destinationsOf(kind);
  const sendsOutExpired =
    (kind === 'transfer' || kind === 'use') && chosen && isExpired(chosen, today());
  return (
    <DialogForm form={form} submit="Record" onCancel={close}>
      <OptionField
        label="Item"
        withAsterisk
        list="inventoryItems"
        description={item && balances.length === 0 && 'There is none of this in stock.'}
        {...form.field('itemId')}
        onChange={(id) => form.set({ itemId: id, lotId: null, unitId: null, inPackages: false })}
      />
      <SimpleGrid cols={destinations.length > 0 ? 2 : 1} spacing="sm">
        <PlaceField
          label="From"
          withAsterisk
          where={({ id, active }) =>
            item ? balances.some(({ placeId }) => placeId === id) : active
          }
          description={item && fromPlaceId && `Holds ${held}.`}
          {...form.field('fromPlaceId')}
          onChange={(id) => form.set({ fromPlaceId: id, lotId: null })}
        />
        {destinations.length > 0 && (
          <PlaceField
            label="To"
            withAsterisk
            where={(place) =>
              place.active && place.id !== fromPlaceId && destinations.includes(place.kind)
            }
            {...form.field('toPlaceId')}
          />
        )}
      </SimpleGrid>
      <IdField
        label="Lot"
        placeholder="Whichever expires first"
        records={here.map((lot) => ({
          id: lot.lotId,
          name: `${lot.lot || 'No lot'} · ${formatQuantity(lot.quantity, lot.unit)}${lot.expiresOn ? ` · expires ${day(lot.expiresOn)}` : ''}`,
        }))}
        {...form.field('lotId')}
      />
      <Warnings items={sendsOutExpired ? ['This lot has expired.'] : []} />
      <Pair>
        <AmountFields item={item} form={form} />
      </Pair>
      <TimeField label="When" description="Empty means now." {...form.field('movedAt')} />
      <Textarea
        label={destinations.length > 0 ? 'Note' : 'Reason'}
        withAsterisk={destinations.length === 0}
        autosize
        minRows={2}
        {...form.field('reason')}
      />
    </DialogForm>
  );
}
