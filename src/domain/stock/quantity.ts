/** Quantities are stored and added as whole millionths, so that 0.1 and 0.2 make 0.3. */
const SCALE = 1e6;

export const toMillionths = (quantity: number) => Math.round(quantity * SCALE);
export const fromMillionths = (millionths: number) => millionths / SCALE;
export const hasSixDecimals = (value: number) => fromMillionths(toMillionths(value)) === value;

const ROUNDING_MILLIONTHS = 100;

/**
 * A fluid ounce is no whole number of millionths of a gallon, so a gallon used by the ounce ends a
 * hair over or under. An amount that was converted, and comes that near to all there is, is all.
 */
export const evenedOut = (converted: number, held: number) =>
  held > 0 && Math.abs(converted - held) <= ROUNDING_MILLIONTHS ? held : converted;

const EXACT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 6, signDisplay: 'negative' });

/** With as many decimals as it has, and no more. */
export const formatQuantity = (quantity: number, unit = '') =>
  `${EXACT.format(quantity).replace('-', '−')} ${unit}`.trim();

export const formatChange = (quantity: number, unit = '') =>
  `${quantity > 0 ? '+' : ''}${formatQuantity(quantity, unit)}`;
