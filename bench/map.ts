import { execFileSync } from 'node:child_process';
import { chromium, type Page as Tab } from '@playwright/test';
import playwright from '../playwright.config';
import type { Option } from '../src/contract/core/fields';
import type { Settings } from '../src/contract/settings';
import { serveDemo } from './demo-server';
import { runApp, timeSave } from './map/app';
import { serveBaseline, type Setting } from './map/baseline';
import { median, report } from './race';

/** Dipper's map on the large demo, against the same sites as GeoJSON in a clustered source. */

const RUNS = Number(process.env.DIPPER_BENCH_RUNS ?? 5);
/** Close to half of the sites. */
const HIDDEN_TYPE = 'Stormwater';
const MOST_SAVE_MILLISECONDS = 1000;
/** Time for a worker to clear away what it no longer needs. */
const REST_MILLISECONDS = 5000;

/** Each run has a browser of its own, so that none inherits a cache, a shader or memory. */
async function inBrowser<T>(
  run: (tab: Tab, memory: () => Promise<number>) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch(playwright.use?.launchOptions);
  try {
    const tab = await browser.newPage({ viewport: playwright.use?.viewport });
    tab.setDefaultTimeout(120_000);
    return await run(tab, async () => {
      await tab.waitForTimeout(REST_MILLISECONDS);
      await tab.requestGC();
      const { processInfo } = await (
        await browser.newBrowserCDPSession()
      ).send('SystemInfo.getProcessInfo');
      const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
      const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
      return 1024 * Math.max(...kilobytes.trim().split(/\s+/).map(Number));
    });
  } finally {
    await browser.close();
  }
}

const demo = await serveDemo('large');
try {
  const types = await demo.read<Option[]>('/site-types/options');
  const baseline = await serveBaseline(
    demo,
    types.find(({ name }) => name === HIDDEN_TYPE)?.id ?? 0,
  );
  const { settings } = await demo.read<{ settings: Settings }>('/sessions/current');
  const setting: Setting = {
    width: 0,
    height: 0,
    center: [settings.MAP_CENTER_LONGITUDE, settings.MAP_CENTER_LATITUDE],
    zoom: settings.MAP_DEFAULT_ZOOM,
  };
  type Figures = Awaited<ReturnType<typeof runApp>>;
  const runs: Record<'ours' | 'baseline', Figures>[] = [];
  while (runs.length < RUNS) {
    const ours = await inBrowser(async (tab, memory) => {
      const figures = await runApp(tab, demo, HIDDEN_TYPE, memory);
      Object.assign(setting, await tab.locator('[data-map-ready]').boundingBox());
      return figures;
    });
    runs.push({
      ours,
      baseline: await inBrowser((tab, memory) => baseline.run(tab, setting, memory)),
    });
  }
  baseline.close();

  const saved = await inBrowser((tab) => timeSave(tab, demo, [-81.405, 26.403]));
  console.log(
    `A saved site reached another map in ${saved.milliseconds.toFixed(0)} ms, as ${saved.bytes} bytes (target ${MOST_SAVE_MILLISECONDS} ms)`,
  );
  if (saved.milliseconds > MOST_SAVE_MILLISECONDS) process.exitCode = 1;

  const figure = (key: keyof Figures, title: string, target: number, unit?: 'MB') => {
    const of = (side: 'ours' | 'baseline') =>
      median(runs.map((run) => run[side][key])) / (unit ? 1e6 : 1);
    return { title, target, unit, against: 'GeoJSON', ours: of('ours'), baseline: of('baseline') };
  };
  report({
    firstFrame: figure('firstFrame', 'From the request to the first frame', 5),
    filter: figure('filter', 'A filter change', 15),
    payload: figure('payload', 'Payload, before compression', 10, 'MB'),
    memory: figure('memory', "The renderer process's memory", 2, 'MB'),
  });
} finally {
  await demo.stop();
}
