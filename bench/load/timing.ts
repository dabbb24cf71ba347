import { setTimeout as wait } from 'node:timers/promises';
import { at, groupBy, sum } from '../../src/domain/arrays';
import { nextCall } from './mix';
import type { Person } from './staff';

interface Timed {
  group: string;
  name: string;
  milliseconds: number;
  error?: string | undefined;
}

async function timeNext(person: Person, dueAt = performance.now()): Promise<Timed> {
  const { group, name, make } = nextCall(person);
  const error = await make().then(() => undefined, String);
  return { group, name, error, milliseconds: performance.now() - dueAt };
}

/** One call at a time, by each person in turn, so that the mix is the crowd's. */
export async function workAlone(staff: Person[], calls: number): Promise<Timed[]> {
  const timed = [];
  for (let call = 0; call < calls; call++)
    timed.push(await timeNext(at(staff, call % staff.length)));
  return timed;
}

/**
 * Each person calls at a random moment of every second, whether or not the last call has been
 * answered. A call is timed from that moment, so a stall counts against all that it holds up.
 */
export function workTogether(staff: Person[], seconds: number): Promise<Timed[]> {
  const start = performance.now() + 200;
  const calls = staff.flatMap((person) =>
    Array.from({ length: seconds }, async (_, second) => {
      const dueAt = start + 1000 * (second + person.random.between(0, 1));
      await wait(dueAt - performance.now());
      return timeNext(person, dueAt);
    }),
  );
  return Promise.all(calls);
}

const percentile = (timed: Timed[], share: number) =>
  at(
    timed.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b),
    Math.ceil(share * timed.length) - 1,
  );
export const percentile95 = (timed: Timed[]) => percentile(timed, 0.95);

const CALLS_NAMED = Number(process.env.DIPPER_LOAD_CALLS_NAMED ?? 5);

function summary(timed: Timed[]): string {
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) =>
    percentile(timed, share).toFixed(0),
  );
  return `${timed.length} calls, median ${median} ms, 95% within ${most} ms, slowest ${slowest} ms`;
}

/** Prints the whole, each group of calls, the calls that took most time, and any errors. */
export function describe(title: string, timed: Timed[]): void {
  console.log(`${title}: ${summary(timed)}`);
  for (const [group, own] of groupBy(timed, ({ group }) => group))
    console.log(`  ${group}: ${summary(own)}`);
  const total = (own: Timed[]) => sum(own.map(({ milliseconds }) => milliseconds));
  const byCall = [...groupBy(timed, ({ group, name }) => `${group}, ${name}`)];
  for (const [name, own] of byCall
    .toSorted(([, a], [, b]) => total(b) - total(a))
    .slice(0, CALLS_NAMED))
    console.log(
      `    ${((100 * total(own)) / total(timed)).toFixed(0)}% of the time in ${name}: ${summary(own)}`,
    );
  for (const [name, own] of byCall) {
    const errors = own.flatMap(({ error }) => error ?? []);
    if (errors.length > 0) console.log(`  ${errors.length} failed in ${name}. ${errors[0]}`);
  }
}
