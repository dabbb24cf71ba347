import { ActionIcon, Button, Group, Input, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { Treatment, TreatmentChoices, treatmentsApi } from '../../../contract/treatments';
import { sum } from '../../../domain/arrays';
import { lotName } from '../../../domain/rules/stock';
import { isOffLabel } from '../../../domain/rules/treatments';
import { checkRate, describeRates, type RateCheck } from '../../../domain/stock/label';
import { formatQuantity } from '../../../domain/stock/quantity';
import { IdField } from '../../ui/form/fields';
import { NumberField } from '../../ui/form/number-field';
import type { FieldsProps, ValuesOf } from '../operations/operation-form';

type Values = ValuesOf<typeof treatmentsApi>;
type Line = Values['products'][number];

export const NO_PRODUCT: Line = {
  materialId: null,
  quantity: null,
  unitId: null,
  lotId: null,
  lot: '',
};

/** A line's rate against its label, as the server will judge it. Null until it can be worked out. */
export function rateOf(
  { materialId }: Line,
  { products, acres }: Values,
  { materials }: TreatmentChoices,
  saved?: Treatment,
): RateCheck | null {
  const material = materials.find(({ id }) => id === materialId);
  const amount = sum(
    products
      .filter((line) => line.materialId === materialId)
      .map(
        ({ quantity, unitId }) =>
          (quantity ?? 0) * (material?.units.find(({ id }) => id === unitId)?.factor ?? 0),
      ),
  );
  const label = saved?.products.find((one) => one.materialId === materialId)?.label ?? material;
  return label && acres && amount ? checkRate(label, amount / acres) : null;
}

interface Props extends Pick<FieldsProps<typeof treatmentsApi>, 'form' | 'record'> {
  choices: TreatmentChoices;
}

function ProductRow({ form, record, choices, index }: Props & { index: number }) {
  const { values, field, set } = form;
  const line = values.products[index] ?? NO_PRODUCT;
  const own = (key: keyof Line) => field(`products.${index}.${key}`);
  const material = choices.materials.find(({ id }) => id === line.materialId);
  const held = choices.held.filter(
    (lot) => lot.materialId === line.materialId && lot.placeId === values.stockPlaceId,
  );
  const lots = held.map(({ lotId, lot }) => ({ id: lotId, name: lot || lotName(lot) }));
  if (line.lotId && !lots.some(({ id }) => id === line.lotId))
    lots.push({ id: line.lotId, name: line.lot ?? '' });
  const rate = rateOf(line, values, choices, record);
  const onHand = held.map(({ quantity, unit }) => formatQuantity(quantity, unit)).join(' + ');
  const isDrawing = material && values.stockPlaceId && !values.usesOwnProduct && !record;

  function choose(materialId: number | null) {
    const unitId = choices.materials.find(({ id }) => id === materialId)?.unitId ?? null;
    set({ products: values.products.with(index, { ...line, materialId, unitId, lotId: null }) });
  }
  return (
    <Stack gap={4} role="group" aria-label={`Product ${index + 1}`}>
      <Group gap={6} align="start" wrap="nowrap">
        <div style={{ flex: 3 }}>
          <IdField
            label="Material"
            withAsterisk
            records={choices.materials.filter(({ id, active }) => active || id === line.materialId)}
            {...own('materialId')}
            onChange={choose}
          />
        </div>
        <NumberField flex={1.2} label="Amount" withAsterisk mostDecimals={6} {...own('quantity')} />
        <div style={{ flex: 1.2 }}>
          <IdField label="Unit" withAsterisk records={material?.units ?? []} {...own('unitId')} />
        </div>
        <div style={{ flex: 1.8 }}>
          {values.usesOwnProduct ? (
            <TextInput label="Lot" {...own('lot')} />
          ) : (
            <IdField label="Lot" placeholder="Oldest first" records={lots} {...own('lotId')} />
          )}
        </div>
        {values.products.length > 1 && (
          <ActionIcon
            mt={24}
            variant="subtle"
            color="gray"
            aria-label={`Remove product ${index + 1}`}
            onClick={() => set({ products: values.products.toSpliced(index, 1) })}
          >
            <IconX size={16} />
          </ActionIcon>
        )}
      </Group>
      {material && (
        <Text role="status" c={rate && isOffLabel(rate) ? 'var(--mantine-color-error)' : 'dimmed'}>
          {rate?.reason ?? `${describeRates(material)}.`}{' '}
          {isDrawing && (onHand ? `${onHand} on hand.` : 'The books show none in that place.')}
        </Text>
      )}
    </Stack>
  );
}

export function ProductRows(props: Props) {
  const { values, set, errors } = props.form;
  return (
    <Stack gap={8}>
      {values.products.map((_, index) => (
        <ProductRow key={index} index={index} {...props} />
      ))}
      {errors.products && <Input.Error data-fault>{errors.products}</Input.Error>}
      <Button
        variant="default"
        style={{ alignSelf: 'start' }}
        leftSection={<IconPlus size={16} />}
        onClick={() => set({ products: [...values.products, NO_PRODUCT] })}
      >
        Add a product
      </Button>
    </Stack>
  );
}
