import { Group, SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { fromAcres, round, toSquareFeet } from '../../../domain/units';
import { NumberField } from '../../ui/form/number-field';

const PER_ACRE = { ac: 1, 'sq ft': Math.round(toSquareFeet(fromAcres(1))) };
type Unit = keyof typeof PER_ACRE;

/** Below this, as for a catch basin, acres are all zeros. */
const SMALL_ACRES = 0.05;

interface Props {
  value: number | null;
  onChange: (acres: number | null) => void;
  error?: ReactNode;
}

/** Typed in acres or square feet, and held in acres. */
export function AreaField({ value, onChange, error }: Props) {
  const [unit, setUnit] = useState<Unit>(value && value < SMALL_ACRES ? 'sq ft' : 'ac');
  return (
    <Group gap={6} align="start" wrap="nowrap">
      <NumberField
        flex={1}
        label="Area treated"
        withAsterisk
        error={error}
        value={value === null ? null : round(value * PER_ACRE[unit], 6)}
        onChange={(typed) => onChange(typed === null ? null : typed / PER_ACRE[unit])}
      />
      <SegmentedControl
        mt={21}
        aria-label="Unit of area"
        data={Object.keys(PER_ACRE)}
        value={unit}
        onChange={(next) => setUnit(next as Unit)}
      />
    </Group>
  );
}
