import { chromium, type Page as Tab } from '@playwright/test';
import playwright from '../playwright.config';
import type { Option } from '../src/contract/core/fields';
import type { Settings } from '../src/contract/settings';
import { serveDemo } from './demo-server';
import { holdSitesAlone, runApp, timeSave } from './map/app';
import { serveBaseline, type Setting } from './map/baseline';
import { measureMemory, type Memory } from './map/memory';
import { median, report } from './race';

/** Dipper's map on the large demo, against the same sites as GeoJSON in a clustered source. */

const RUNS = Number(process.env.DIPPER_BENCH_RUNS ?? 5);
/** Close to half of the sites. */
const HIDDEN_TYPE = 'Stormwater';
const MOST_SAVE_MILLISECONDS = 1000;

/** Each run has a browser of its own, so that none inherits a cache, a shader or memory. */
async function inBrowser<T>(
  run: (tab: Tab, memory: () => Promise<Memory>) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch(playwright.use?.launchOptions);
  try {
    const tab = await browser.newPage({ viewport: playwright.use?.viewport });
    tab.setDefaultTimeout(120_000);
    return await run(tab, () => measureMemory(browser));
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
  const runs: (Record<'ours' | 'baseline', Figures> & { alone: Memory })[] = [];
  while (runs.length < RUNS) {
    const ours = await inBrowser(async (tab, memory) => {
      const figures = await runApp(tab, demo, HIDDEN_TYPE, memory);
      Object.assign(setting, await tab.locator('[data-map-ready]').boundingBox());
      return figures;
    });
    runs.push({
      ours,
      alone: await inBrowser((tab, memory) => holdSitesAlone(tab, demo, memory)),
      baseline: await inBrowser((tab, memory) => baseline.run(tab, setting, memory)),
    });
  }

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
  const alone = (key: keyof Memory) => median(runs.map((run) => run.alone[key])) / 1e6;
  for (const [key, title] of [
    ['held', 'Held by the page and its workers'],
    ['resident', 'The whole renderer process'],
  ] as const) {
    const { ours, baseline: theirs } = figure(key, title, 0, 'MB');
    console.log(
      `${title}: Dipper ${alone(key).toFixed(0)} MB with the sites alone and ${ours.toFixed(0)} MB with every layer, GeoJSON ${theirs.toFixed(0)} MB`,
    );
  }
  report({
    firstFrame: figure('firstFrame', 'From the request to the first frame', 5),
    filter: figure('filter', 'A filter change', 15),
    payload: figure('payload', 'Payload, before compression', 10, 'MB'),
    memory: {
      ...figure('held', 'Memory held, with the sites alone', 2, 'MB'),
      ours: alone('held'),
    },
  });
} finally {
  await demo.stop();
}
