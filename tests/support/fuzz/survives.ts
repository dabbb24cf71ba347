import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../../src/domain/input-error';
import { IS_LONG, report, ROUNDS, SEED } from './rounds';

/** Far more than these small inputs need, even on a busy machine. */
const HANG_MILLISECONDS = 30_000;
/** Words that only a fault in the reader would put in a message. */
const LEAKED = /\bundefined\b|\[object |Cannot read properties|is not a function/;

/** Every input must give a result or Dipper's own error. Gives how many were read. */
export async function survives(name, inputs, read, runsPerRound = 20) {
  const [counts, faults] = [{ read: 0, refused: 0 }, new Map()];
  const runs = runsPerRound * (IS_LONG ? 5 * ROUNDS : 1);
  const sample = (first) =>
    fc.sample(inputs, { seed: SEED + first, numRuns: Math.min(100, runs - first) });
  for (let first = 0; first < runs; first += 100)
    for (const input of sample(first)) {
      const started = performance.now();
      let fault;
      try {
        // Only this can break into a loop or a pattern that never ends.
        await runInNewContext('run()', { run: () => read(input) }, { timeout: HANG_MILLISECONDS });
        counts.read++;
      } catch (error) {
        if (error instanceof InputError && !LEAKED.test(error.message)) counts.refused++;
        else fault = String(error.stack).slice(0, 2000).split('\n').slice(0, 5).join('\n');
      }
      if (performance.now() - started > HANG_MILLISECONDS) fault = 'It hangs.';
      const shown = fault && inspect(input, { depth: 8, maxStringLength: 300, breakLength: 300 });
      if (fault && !faults.has(fault)) faults.set(fault, `${fault}\n${shown.slice(0, 1500)}`);
    }
  report(`${name}: ${runs} inputs, ${counts.read} read, ${counts.refused} refused`);
  expect([...faults.values()].join('\n\n')).toBe('');
  return counts.read;
}
