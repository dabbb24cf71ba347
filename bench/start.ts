import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import playwright from '../playwright.config';
import { openKeyring } from '../tests/desktop/rig/keyring';
import { launch } from '../tests/desktop/rig/launch';
import { openLine } from '../tests/desktop/rig/line';
import { show } from '../tests/desktop/rig/show';
import { serveDemo } from './demo-server';
import { median, report } from './race';

/** The desktop console's map on the large demo, from a warm cache and from an empty one. */

declare const crowdTimes: number[];

const RUNS = Number(process.env.DIPPER_BENCH_RUNS ?? 5);
const BITS_PER_SECOND = 10e6;

const demo = await serveDemo('large');
const line = await openLine(demo.url, { bitsPerSecond: BITS_PER_SECOND });
const keyring = await openKeyring();
const home = mkdtempSync(join(tmpdir(), 'dipper-bench-'));
const browser = await chromium.launch(playwright.use?.launchOptions);
const start = () => launch({ home, keyring: keyring.address });

/** Starts the console, signed in, and times the first frame that shows the sites. */
async function paint() {
  const context = await browser.newContext({ viewport: playwright.use?.viewport });
  await context.addInitScript({ path: 'bench/map/probe.js' });
  await context.addInitScript(`window.crowdTimes = [];
    const watch = () => drawProbe.nextCrowd().then((time) => crowdTimes.push(time) && watch());
    watch();`);
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const [app, before] = [await start(), line.bytesDown()];
  try {
    await show(app, context, page);
    await page.getByTestId('count-sites').waitFor();
    const counts = page.getByTestId(/^count-/);
    await counts.filter({ hasText: '…' }).first().waitFor({ state: 'detached' });
    const calls = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map((call) => call.toJSON() as PerformanceResourceTiming),
    );
    const layers = calls.filter(({ name }) => name.includes('/layers/'));
    const asked = Math.min(...layers.map(({ startTime }) => startTime));
    const delivered = Math.max(...layers.map(({ responseEnd }) => responseEnd));
    // Requests and obstructions are crowds too, and may be drawn before the sites have come.
    const sites = layers.filter(({ name }) => name.includes('/layers/sites'));
    const arrived = Math.min(...sites.map(({ responseEnd }) => responseEnd));
    const frame = await page.waitForFunction(
      (end) => crowdTimes.find((time) => time > end),
      arrived,
    );
    const painted = Number(await frame.jsonValue());
    return { painted, delivered: delivered - asked, bytes: line.bytesDown() - before };
  } finally {
    await context.close();
    await app.quit();
  }
}

function emptyCache(): void {
  const users = join(home, 'profile/users');
  for (const user of readdirSync(users)) rmSync(join(users, user), { recursive: true });
}

try {
  const app = await start();
  await app.call('connect', { kind: 'server', address: line.url });
  await fetch(`${app.url}/api/v1/sessions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(demo.account),
  });
  await app.quit();
  // So that neither side pays for the server's first packing of its layers.
  await paint();

  type Figures = Awaited<ReturnType<typeof paint>>;
  const runs: Record<'ours' | 'baseline', Figures>[] = [];
  while (runs.length < RUNS) {
    emptyCache();
    runs.push({ baseline: await paint(), ours: await paint() });
  }
  const figure = (key: keyof Figures) => ({
    against: 'empty cache',
    ours: median(runs.map((run) => run.ours[key])),
    baseline: median(runs.map((run) => run.baseline[key])),
  });
  for (const [key, title] of [
    ['bytes', 'Bytes received'],
    ['delivered', "Milliseconds from the map's first request until it has every layer"],
  ] as const) {
    const { ours, baseline } = figure(key);
    console.log(`${title}: ${ours.toFixed(0)} warm, ${baseline.toFixed(0)} with an empty cache`);
  }
  const title = 'From the opening of the window to the first frame of sites';
  report({ warmStart: { ...figure('painted'), title, target: 3 } });
} finally {
  await browser.close();
  line.close();
  await Promise.all([demo.stop(), keyring.close()]);
  rmSync(home, { recursive: true, force: true });
}
