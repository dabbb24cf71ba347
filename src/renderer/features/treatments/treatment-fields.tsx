import { Checkbox, Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import {
  type TreatmentChoices,
  treatmentChoicesApi,
  type treatmentsApi,
} from '../../../contract/treatments';
import { COMPASS_POINTS } from '../../../domain/rules/inspections';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import { isOffLabel } from '../../../domain/rules/treatments';
import { round } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { ChoiceField, IdField } from '../../ui/form/fields';
import { OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { Loaded, Warnings } from '../../ui/states';
import type { FieldsProps } from '../operations/operation-form';
import { WeatherFields } from '../operations/weather-fields';
import { AreaField } from './area-field';
import { NO_PRODUCT, ProductRows, rateOf } from './product-rows';

type Props = FieldsProps<typeof treatmentsApi> & { choices: TreatmentChoices };

const doseOf = ({ quantity, per }: TreatmentChoices['standards'][number], acres: number | null) =>
  per === 'site' ? quantity : acres && round(quantity * acres, 4);

function WhatAndWhere({ form: { field, values, set, errors }, site, choices }: Props) {
  const standard = choices.standards.find(({ id }) => id === values.standardTreatmentId);
  const standards = choices.standards.filter(
    (one) => one === standard || !one.siteTypeId || one.siteTypeId === site?.siteTypeId,
  );
  function follow(standardTreatmentId: number | null) {
    const chosen = standards.find(({ id }) => id === standardTreatmentId);
    if (!chosen) return set({ standardTreatmentId });
    const { materialId, unitId, method, equipmentId } = chosen;
    const line = { ...NO_PRODUCT, materialId, unitId, quantity: doseOf(chosen, values.acres) };
    set({ standardTreatmentId, method, equipmentId, products: [line] });
  }
  // The standard's amount follows the area, until someone types an amount of their own.
  function resize(acres: number | null) {
    const products = values.products.map((line) =>
      line.materialId === standard?.materialId && line.quantity === doseOf(standard, values.acres)
        ? { ...line, quantity: doseOf(standard, acres) }
        : line,
    );
    set({ acres, products });
  }
  return (
    <Pair>
      <IdField
        label="Standard treatment"
        placeholder="Fills in the form"
        description={standard?.instructions}
        records={standards}
        {...field('standardTreatmentId')}
        onChange={follow}
      />
      <AreaField value={values.acres} onChange={resize} error={errors.acres} />
    </Pair>
  );
}

function WhoAndHow({ form: { field, values, set }, choices }: Props) {
  const isContractor = values.applicatorId === null;
  const places = choices.places.filter(({ id, active }) => active || id === values.stockPlaceId);
  return (
    <>
      <Pair>
        <ChoiceField label="Method" withAsterisk labels={METHOD_LABELS} {...field('method')} />
        <OptionField label="Equipment" list="equipment" {...field('equipmentId')} />
        <OptionField
          label="Applicator"
          list="users"
          placeholder="A contractor"
          {...field('applicatorId')}
          onChange={(applicatorId) =>
            set({ applicatorId, applicator: '', licenceNumber: '', usesOwnProduct: false })
          }
        />
        <IdField
          label="Taken from"
          withAsterisk={!values.usesOwnProduct}
          disabled={values.usesOwnProduct}
          records={places.toSorted((a, b) => Number(b.isMine) - Number(a.isMine))}
          {...field('stockPlaceId')}
        />
        {isContractor && <TextInput label="Contractor" withAsterisk {...field('applicator')} />}
        {isContractor && <TextInput label="Licence number" {...field('licenceNumber')} />}
      </Pair>
      <Checkbox
        label="A contractor applied their own product, so no stock is used"
        checked={values.usesOwnProduct}
        onChange={({ currentTarget: { checked } }) =>
          set({
            usesOwnProduct: checked,
            ...(checked && { stockPlaceId: null }),
            ...(checked &&
              !isContractor && { applicatorId: null, applicator: '', licenceNumber: '' }),
          })
        }
      />
    </>
  );
}

function Fields(props: Props) {
  const { form, choices, record } = props;
  const { field, values, errors } = form;
  const rates = values.products.flatMap((line) => rateOf(line, values, choices, record) ?? []);
  const isAdulticide = choices.materials.some(
    ({ id, kind }) => kind === 'adulticide' && id === values.products[0]?.materialId,
  );
  return (
    <>
      {!record && <Warnings items={props.site?.exclusions ?? []} />}
      <WhatAndWhere {...props} />
      <ProductRows {...props} />
      {[rates.some(isOffLabel), values.offLabelReason, errors.offLabelReason].some(Boolean) && (
        <Textarea
          label="Why the rate is outside the label"
          withAsterisk
          autosize
          {...field('offLabelReason')}
        />
      )}
      <WhoAndHow {...props} />
      <SimpleGrid cols={4} spacing="sm">
        <TextInput label="Target" {...field('target')} />
        <WeatherFields field={field} />
        <Select label="Wind from" data={COMPASS_POINTS} {...field('windFrom')} />
      </SimpleGrid>
      <Textarea
        label="Justification"
        withAsterisk={isAdulticide}
        description={
          isAdulticide && 'The trap counts, landing rates or requests that called for it.'
        }
        autosize
        {...field('justification')}
      />
    </>
  );
}

export function TreatmentFields(props: FieldsProps<typeof treatmentsApi>) {
  return (
    <Loaded query={useApi(treatmentChoicesApi.get, {})}>
      {(choices) => <Fields {...props} choices={choices} />}
    </Loaded>
  );
}
