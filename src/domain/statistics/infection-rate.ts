import { sum } from '../arrays';

/** Pooled infection rates, as CDC's PooledInfRate 1.6 gives them. docs/statistics.md has the equations. */

export const RATE_METHOD_LABELS = {
  firth: 'Firth',
  mle: 'Maximum likelihood',
  gart: 'Gart',
  mir: 'Minimum infection rate',
} as const;
type RateMethod = keyof typeof RATE_METHOD_LABELS;

/** `count` pools of one size that have a final result, of which some are `positive`. */
export interface SizeClass {
  size: number;
  count: number;
  positive: number;
}

type Estimate = number | null;

/** Proportions. Only the minimum rate exists when every pool is positive. */
export interface InfectionRate extends Record<RateMethod, Estimate> {
  pools: number;
  positivePools: number;
  mosquitoes: number;
  mir: number;
  /** The skew-corrected score interval, which goes with any of the estimates. */
  lower: Estimate;
  upper: Estimate;
  scoreLower: Estimate;
  scoreUpper: Estimate;
}

const Z = 1.959963984540054;
const [NEAR_0, NEAR_1] = [1e-12, 1 - 1e-12];
const ODDS_STEP = 1.05;

function termsAt(classes: SizeClass[], p: number) {
  const [q, logQ] = [1 - p, Math.log1p(-p)];
  let [excess, information, skew, weightedSize] = [0, 0, 0, 0];
  for (const { size, count, positive } of classes) {
    const allClear = Math.exp(size * logQ);
    const anyInfected = -Math.expm1(size * logQ);
    const share = (size * size * count * allClear) / (q * q * anyInfected);
    excess += size * (positive / anyInfected - count);
    information += share;
    weightedSize += size * share;
    skew += (share * size * (2 * allClear - 1)) / (q * anyInfected);
  }
  const score = excess / q / Math.sqrt(information);
  const firthPenalty = (weightedSize / information - 1) / 2;
  return {
    excess,
    firthExcess: excess - firthPenalty,
    bias: firthPenalty / (q * information),
    score,
    skewedScore: score - ((skew / information ** 1.5) * (Z ** 2 - 1)) / 6,
  };
}

type IsBelowRoot = (p: number) => boolean;

function bisect(isBelowRoot: IsBelowRoot, from: number, to: number): number {
  let [low, high] = [from, to];
  while (high - low > low * 1e-14) {
    const middle = (low + high) / 2;
    if (isBelowRoot(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** Finds the first root above a start, and keeps clear of p near 1, where q^m underflows. */
function stepUp(isBelowRoot: IsBelowRoot, start: number): number {
  for (let low = start; low < NEAR_1;) {
    const high = (low * ODDS_STEP) / (1 - low + low * ODDS_STEP);
    if (!isBelowRoot(high)) return bisect(isBelowRoot, low, high);
    low = high;
  }
  return 1;
}

function limitsOf(scoreAt: (p: number) => number, centre: number): [number, number] {
  const isBelowLower = (p: number) => scoreAt(p) > Z;
  return [
    isBelowLower(centre) ? stepUp(isBelowLower, centre) : bisect(isBelowLower, NEAR_0, centre),
    stepUp((p) => scoreAt(p) > -Z, centre),
  ];
}

const allAt = (rate: Estimate, lower: Estimate, upper: Estimate) => ({
  mle: rate,
  firth: rate,
  gart: rate,
  lower,
  upper,
  scoreLower: lower,
  scoreUpper: upper,
});

function wilson(rate: number, n: number) {
  const centre = rate + Z ** 2 / (2 * n);
  const reach = Z * Math.sqrt((rate * (1 - rate)) / n + Z ** 2 / (4 * n ** 2));
  const scale = 1 + Z ** 2 / n;
  return allAt(
    rate,
    rate === 0 ? 0 : (centre - reach) / scale,
    rate === 1 ? 1 : (centre + reach) / scale,
  );
}

function once<T>(work: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= work());
}

/** Each figure is a search of its own, made only when it is read: a chart needs few of them. */
function solve(classes: SizeClass[], positivePools: number, mosquitoes: number) {
  const at = (p: number) => termsAt(classes, p);
  const start = positivePools / (mosquitoes + Math.max(...classes.map(({ size }) => size)));
  const mle = once(() => bisect((p) => at(p).excess > 0, NEAR_0, NEAR_1));
  const firth = once(() => stepUp((p) => at(p).firthExcess > 0, start));
  const limits = once(() => limitsOf((p) => at(p).skewedScore, firth()));
  const scoreLimits = once(() => limitsOf((p) => at(p).score, mle()));
  return {
    get mle() {
      return mle();
    },
    get firth() {
      return firth();
    },
    get gart() {
      const corrected = mle() - at(mle()).bias;
      return corrected >= 0 ? corrected : mle();
    },
    get lower() {
      return limits()[0];
    },
    get upper() {
      return limits()[1];
    },
    get scoreLower() {
      return scoreLimits()[0];
    },
    get scoreUpper() {
      return scoreLimits()[1];
    },
  };
}

function bySize(given: Iterable<SizeClass>): SizeClass[] {
  const classes = new Map<number, SizeClass>();
  for (const { size, count, positive } of given) {
    if (size === 0 || count === 0) continue;
    const known = classes.get(size) ?? { size, count: 0, positive: 0 };
    classes.set(size, { size, count: known.count + count, positive: known.positive + positive });
  }
  return [...classes.values()].sort((a, b) => a.size - b.size);
}

/** Null when there are no pools, which is not a rate of zero. */
export function infectionRate(given: Iterable<SizeClass>): InfectionRate | null {
  const classes = bySize(given);
  const pools = sum(classes.map(({ count }) => count));
  if (pools === 0) return null;
  const positivePools = sum(classes.map(({ positive }) => positive));
  const mosquitoes = sum(classes.map(({ size, count }) => size * count));
  const totals = { pools, positivePools, mosquitoes, mir: positivePools / mosquitoes };
  if (mosquitoes === pools) return { ...totals, ...wilson(totals.mir, mosquitoes) };
  if (positivePools === pools) return { ...totals, ...allAt(null, null, null) };
  if (positivePools === 0) return { ...totals, ...allAt(0, 0, Z ** 2 / (mosquitoes + Z ** 2)) };
  return Object.assign(solve(classes, positivePools, mosquitoes), totals);
}

/** Why a group's figures need care, if they do. */
export function cautionFor(given: Iterable<SizeClass>): string | null {
  const classes = bySize(given);
  if (classes.every(({ size }) => size === 1)) return null;
  const negatives = classes.filter(({ count, positive }) => count > positive);
  if (negatives.length === 0) return 'Every pool is positive, so only a minimum can be given';
  return negatives.every(({ size }) => size === 1) ? 'Too few negative pools to interpret' : null;
}

export const perThousand = (rate: Estimate | undefined) =>
  rate === null || rate === undefined ? null : rate * 1000;
