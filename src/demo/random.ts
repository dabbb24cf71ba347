import { at } from '../domain/arrays';

export interface Random {
  between: (least: number, most: number) => number;
  chance: (probability: number) => boolean;
  pick: <T>(items: readonly T[]) => T;
}

/** A Park–Miller generator: the same seed always gives the same district. */
export function seeded(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  const next = () => (state = (state * 48_271) % modulus) / modulus;
  return {
    between: (least, most) => least + next() * (most - least),
    chance: (probability) => next() < probability,
    pick: (items) => at(items, Math.floor(next() * items.length)),
  };
}
