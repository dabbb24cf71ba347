import { expect, test } from 'vitest';
import { importOddFiles } from '../support/fuzz/file-fuzzer';
import { IS_LONG, report, ROUNDS } from '../support/fuzz/rounds';
import { routeFuzzer } from '../support/fuzz/route-fuzzer';
import { nameOf, ROUTES } from '../support/fuzz/sender';
import { openTarget } from '../support/fuzz/target';

/** Records are made before they are changed and read, and deleted last. */
const ORDER = ['POST', 'PUT', 'PATCH', 'GET', 'DELETE'];
const isTableFile = ({ path }) => /\/(csv|xlsx|pdf|district-export)$/.test(path);
const routes = ROUTES.filter((route) => !isTableFile(route)).sort(
  (a, b) => ORDER.indexOf(a.method) - ORDER.indexOf(b.method),
);
const overviews = routes.filter(
  ({ method, path, params, query }) =>
    method === 'GET' &&
    !params &&
    (query?.shape.pageSize || /^\/(layers|reports|dashboard|today)/.test(path)) &&
    (query?.safeParse({}).success ?? true),
);

/** The quick round takes a fresh district and a sample of routes. The long run takes the demo and all. */
const chosen = IS_LONG ? routes : routes.filter((_, index) => index % 6 === 0);
const LEAST_SHARE_REACHED = IS_LONG ? 0.9 : 0.4;

test(
  'no call fails or hangs, and every list still answers',
  { timeout: IS_LONG ? 7_200_000 : 600_000 },
  async (context) => {
    const target = await openTarget(IS_LONG);
    context.onTestFinished(target.close);
    const { reach, disturb, tally, send } = await routeFuzzer(target);
    const counts = () =>
      `${tally.calls} calls, ${tally.accepted} accepted, ${tally.reached.size} routes reached`;

    for (let round = 1; round <= ROUNDS; round++) {
      for (const route of chosen) {
        await reach(route, IS_LONG && !tally.reached.has(nameOf(route)) ? 12 : 2);
        await disturb(route, IS_LONG ? 0.6 : 0.3);
      }
      report(`Round ${round}: ${counts()}`);
    }
    await importOddFiles(target, send, IS_LONG ? 10 * ROUNDS : 1);

    const refused = [];
    for (const route of overviews) {
      const { status, body } = await send(route, {});
      if (status !== 200) refused.push(`${route.path}: ${status} ${body.detail}`);
    }
    const files = IS_LONG ? ROUTES.filter(isTableFile) : [];
    for (const route of files) {
      await reach(route, 5);
      await disturb(route, 0.02 * ROUNDS);
    }

    const tried = [...chosen, ...files].map(nameOf);
    const missed = tried.filter((name) => !tally.reached.has(name));
    report(`In all: ${counts()} of ${ROUTES.length}. These never accepted a call:`);
    for (const name of missed) report(`  ${name}: ${tally.last.get(name)}`);
    expect([...tally.faults.values(), ...refused].join('\n\n')).toBe('');
    expect(1 - missed.length / tried.length).toBeGreaterThan(LEAST_SHARE_REACHED);
  },
);
