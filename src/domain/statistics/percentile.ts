import { at } from '../arrays';

/** The value below which a share of the values lie, between two neighbours if need be. */
export function percentile(values: readonly number[], share: number): number | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const [below, above] = [at(sorted, Math.floor(position)), at(sorted, Math.ceil(position))];
  return below + (above - below) * (position % 1);
}

/** The mean of those figures that are known. */
export function meanOfKnown(figures: readonly (number | null | undefined)[]): number | null {
  const known = figures.filter((figure) => typeof figure === 'number');
  return known.length > 0 ? known.reduce((a, b) => a + b) / known.length : null;
}
