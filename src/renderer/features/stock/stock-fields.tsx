import { Select } from '@mantine/core';
import type { ComponentProps } from 'react';
import { type ItemStock, stockApi, type StockPlace } from '../../../contract/stock';
import type { Amount } from '../../../contract/stock-ledger';
import { formatQuantity } from '../../../domain/stock/quantity';
import { useApi } from '../../api/hooks';
import { IdField, optionsOf } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import type { RecordForm } from '../../ui/form/use-record-form';

export const usePlaces = () => useApi(stockApi.places, {}).data ?? [];

export const useItemStock = (itemId: number | null) =>
  useApi(stockApi.item, itemId ? { params: { id: itemId } } : null).current;

export function usePlaceFilter() {
  const options = optionsOf(usePlaces());
  return { key: 'placeIds', label: 'Place', type: 'choices', options } as const;
}

/** The user's own vehicles and lockers come first. */
export function PlaceField({
  where = ({ active }) => active,
  ...props
}: { where?: (place: StockPlace) => boolean } & Omit<ComponentProps<typeof IdField>, 'records'>) {
  const places = usePlaces().filter((place) => place.id === props.value || where(place));
  return <IdField records={places.sort((a, b) => +b.isMine - +a.isMine)} {...props} />;
}

export const BLANK_AMOUNT = {
  quantity: null as number | null,
  unitId: null as number | null,
  inPackages: false,
  movedAt: null as string | null,
  reference: '',
  reason: '',
};

type Measure = Pick<Amount, 'unitId' | 'inPackages'>;

/** What was typed, in the item's own unit. */
export function inOwnUnit(item: ItemStock | undefined, values: typeof BLANK_AMOUNT): number | null {
  const { quantity, unitId, inPackages } = values;
  const factor = inPackages
    ? item?.packageQuantity
    : item?.units.find(({ id }) => id === (unitId ?? item.unitId))?.factor;
  return quantity && factor ? quantity * factor : null;
}

const PACKAGE = 'package';

export function AmountFields({
  item,
  form,
}: {
  item: ItemStock | undefined;
  form: Pick<RecordForm<typeof BLANK_AMOUNT>, 'values' | 'field' | 'errors'> & {
    set: (measure: Measure) => void;
  };
}) {
  const { unitId, inPackages } = form.values;
  const own = inOwnUnit(item, form.values);
  const isOwnUnit = !inPackages && (unitId ?? item?.unitId) === item?.unitId;
  const packages = item?.packageQuantity
    ? [{ value: PACKAGE, label: `Package of ${formatQuantity(item.packageQuantity, item.unit)}` }]
    : [];
  return (
    <>
      <NumberField
        label="Quantity"
        withAsterisk
        mostDecimals={6}
        description={own !== null && !isOwnUnit && `That is ${formatQuantity(own, item?.unit)}.`}
        {...form.field('quantity')}
      />
      <Select
        label="Unit"
        allowDeselect={false}
        disabled={!item}
        data={[...packages, ...optionsOf(item?.units ?? [])]}
        value={item ? (inPackages ? PACKAGE : String(unitId ?? item.unitId)) : null}
        error={form.errors.unitId}
        onChange={(chosen) =>
          form.set({ inPackages: chosen === PACKAGE, unitId: Number(chosen) || null })
        }
      />
    </>
  );
}
