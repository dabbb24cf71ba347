/** Quantities are stored and added as whole millionths, so that 0.1 and 0.2 make 0.3. */
const SCALE = 1e6;

export const toMillionths = (quantity: number) => Math.round(quantity * SCALE);
export const fromMillionths = (millionths: number) => millionths / SCALE;
export const hasSixDecimals = (value: number) => fromMillionths(toMillionths(value)) === value;

const EXACT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 6, signDisplay: 'negative' });

/** With as many decimals as it has, and no more. */
export const formatQuantity = (quantity: number, unit = '') =>
  `${EXACT.format(quantity).replace('-', '−')} ${unit}`.trim();

export const formatChange = (quantity: number, unit = '') =>
  `${quantity > 0 ? '+' : ''}${formatQuantity(quantity, unit)}`;

const DOLLARS = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  signDisplay: 'negative',
});

export const formatCents = (cents: number) => DOLLARS.format(cents / 100).replace('-', '−');
export const toDollars = (cents: number | null) => (cents === null ? null : cents / 100);
