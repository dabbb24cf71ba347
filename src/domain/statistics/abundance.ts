import { sum } from '../arrays';

export interface Effort {
  mosquitoes: number;
  trapNights: number;
}

/** A ratio of totals. Trapping with no catch is 0, and no trapping is no value. */
export const abundanceOf = (effort: Effort | undefined) =>
  effort?.trapNights ? effort.mosquitoes / effort.trapNights : null;

export const BASELINE_YEARS = 5;
const LEAST_BASELINE_YEARS = 2;

/** Each earlier year has equal weight. One without trapping in the period is skipped. */
export function compareWithAverage(
  abundance: number | null,
  earlier: { year: number; abundance: number | null }[],
) {
  const used = earlier.filter((season) => season.abundance !== null);
  const average =
    used.length > 0 ? sum(used.map((season) => season.abundance ?? 0)) / used.length : null;
  const isComparable = abundance !== null && average && used.length >= LEAST_BASELINE_YEARS;
  return {
    average,
    averageYears: used.map(({ year }) => year),
    changePercent: isComparable ? (100 * (abundance - average)) / average : null,
  };
}

/** Infected mosquitoes a trap-night, as CDC states it. It is undefined if any of its terms is. */
export function vectorIndex(
  species: { abundance: number | null; rate: number | null }[],
): number | null {
  let index = 0;
  for (const { abundance, rate } of species) {
    if (abundance === null || rate === null) return null;
    index += abundance * rate;
  }
  return species.length > 0 ? index : null;
}
