import type { Blocker } from '../rules/verdict';
import { toMillionths } from './quantity';

/** The units in which labels give a density or a strength. Every district starts with them. */
export const POUND = 2;
export const FLUID_OUNCE = 5;
export const GALLON = 8;

export interface Unit {
  id: number;
  name: string;
  symbol: string;
  measures: 'weight' | 'volume' | 'count';
}

export interface Conversion {
  fromUnitId: number;
  toUnitId: number;
  /** In millionths. */
  factor: number;
  materialId: number | null;
}

export interface UnitTable {
  units: Unit[];
  conversions: Conversion[];
}

export interface Substance {
  id: number;
  name: string;
  poundsPerGallon: number | null;
}

type Ratio = [above: bigint, below: bigint];

const ONE = BigInt(toMillionths(1));

/** Follows conversions in either direction, as fractions, so that a chain is rounded only once. */
function ratioBetween(steps: Conversion[], from: number, to: number): Ratio | undefined {
  const reached = new Map<number, Ratio>([[from, [1n, 1n]]]);
  for (const [unitId, [above, below]] of reached) {
    for (const { fromUnitId, toUnitId, factor } of steps) {
      if (fromUnitId === unitId && !reached.has(toUnitId))
        reached.set(toUnitId, [above * BigInt(factor), below * ONE]);
      if (toUnitId === unitId && !reached.has(fromUnitId))
        reached.set(fromUnitId, [above * ONE, below * BigInt(factor)]);
    }
  }
  return reached.get(to);
}

/** Converts amounts of one material, or of something that is none. */
export function converterFor({ units, conversions }: UnitTable, material: Substance | null) {
  const density = material?.poundsPerGallon;
  const steps = conversions.filter(({ materialId }) => !materialId || materialId === material?.id);
  if (density)
    steps.push({
      fromUnitId: GALLON,
      toUnitId: POUND,
      factor: toMillionths(density),
      materialId: material.id,
    });
  const unit = (id: number) => units.find((candidate) => candidate.id === id);

  function resolve(fromId: number, toId: number): Ratio | string {
    const [from, to] = [unit(fromId), unit(toId)];
    if (!from || !to) return `There is no unit ${from ? toId : fromId}`;
    const measures = [from.measures, to.measures];
    if (measures.includes('weight') && measures.includes('volume') && !density)
      return `${from.name} and ${to.name.toLowerCase()} convert only by a density${material ? `. Enter one for ${material.name}` : ''}`;
    return (
      ratioBetween(steps, fromId, toId) ??
      `No unit conversion leads from ${from.name.toLowerCase()} to ${to.name.toLowerCase()}`
    );
  }

  return {
    symbolOf: (id: number) => unit(id)?.symbol ?? '',
    whyNot(from: number, to: number): Blocker {
      const ratio = resolve(from, to);
      return typeof ratio === 'string' ? ratio : null;
    },
    /** How many of the second unit make one of the first, or null if they do not convert. */
    factor(from: number, to: number): number | null {
      const ratio = resolve(from, to);
      return typeof ratio === 'string' ? null : Number(ratio[0]) / Number(ratio[1]);
    },
    /** To the nearest millionth. Ask `whyNot` first. */
    exact(millionths: number, from: number, to: number): number {
      const ratio = resolve(from, to);
      if (typeof ratio === 'string') throw new RangeError(ratio);
      const [above, below] = ratio;
      return Number((2n * BigInt(millionths) * above + below) / (2n * below));
    },
  };
}

export type Converter = ReturnType<typeof converterFor>;
