import { z } from 'zod';
import { toDollars } from '../../domain/money';
import { hasSixDecimals } from '../../domain/stock/quantity';
import { between } from './fields';
import type { Column } from './list';

export const MOST_QUANTITY = 1e9;

export const quantity = between(0, MOST_QUANTITY).refine(
  hasSixDecimals,
  'Please use at most six decimals',
);
export const someQuantity = quantity.refine((value) => value > 0, 'Please enter a number above 0');

export const cents = z
  .int('Please enter an amount')
  .min(0, 'Please enter 0 or more')
  .max(1e9, 'Please enter a smaller amount');

export const quantityColumn = <Row>(
  label: string,
  value: (row: Row) => number | null,
): Column<Row> => ({ label, value, decimals: 3, exact: true });

export const dollarColumn = <Row>(
  label: string,
  centsOf: (row: Row) => number | null,
): Column<Row> => ({ label: `${label} ($)`, value: (row) => toDollars(centsOf(row)), decimals: 2 });
