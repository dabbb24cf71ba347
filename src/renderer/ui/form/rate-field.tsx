import type { ComponentProps } from 'react';
import { calculatorApi } from '../../../contract/calculator';
import { describeRates } from '../../../domain/stock/label';
import { useApi } from '../../api/hooks';
import { NumberField } from './number-field';

export const useRates = (materialId: number | null) =>
  useApi(calculatorApi.rates, materialId ? { params: { id: materialId } } : null).current;

/** A rate in a material's own unit, with the label's range under it. */
export function RateField({
  materialId,
  ...props
}: { materialId: number | null } & ComponentProps<typeof NumberField>) {
  const rates = useRates(materialId);
  return (
    <NumberField
      label="Rate"
      unit={rates && `${rates.unit}/ac`}
      description={rates && describeRates(rates)}
      {...props}
    />
  );
}
