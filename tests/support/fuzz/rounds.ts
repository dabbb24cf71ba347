import { seeded } from '../../../src/demo/random';

/** `npm test` runs one quick round, and `check:fuzz` many. A seed gives the same input again. */
export const ROUNDS = Number(process.env.DIPPER_FUZZ_ROUNDS ?? 1);
export const SEED = Number(process.env.DIPPER_FUZZ_SEED ?? 20_260_701);
export const IS_LONG = 'DIPPER_FUZZ_ROUNDS' in process.env;

export function dice(seed = SEED) {
  const { between, chance } = seeded(seed);
  const below = (most) => Math.floor(between(0, most));
  return { chance, below, pick: (items) => items[below(items.length)] };
}

/** Only the long run reports its counts. */
export const report = (line) => IS_LONG && process.stdout.write(`${line}\n`);
