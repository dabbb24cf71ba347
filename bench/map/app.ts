import type { Locator, Page as Tab } from '@playwright/test';
import type { DemoServer } from '../demo-server';
import type { Memory } from './memory';

declare const drawProbe: { quietFor: () => number; nextCrowd: () => Promise<number> };

const QUIET_MILLISECONDS = 2500;
const LAYER = '/api/v1/layers/sites';

async function settle(tab: Tab): Promise<void> {
  await tab
    .getByTestId(/^count-/)
    .filter({ hasText: '…' })
    .first()
    .waitFor({ state: 'detached' });
  await tab.waitForFunction((least) => drawProbe.quietFor() > least, QUIET_MILLISECONDS, {
    polling: 250,
  });
}

async function open(tab: Tab, demo: DemoServer, link: string): Promise<void> {
  await tab.addInitScript({ path: 'bench/map/probe.js' });
  await tab.request.post(`${demo.url}/api/v1/sessions`, { data: demo.account });
  await tab.goto(`${demo.url}/app#${link}&hide=inactive&unlabelled=zones`);
}

/** Ticks or unticks a box, and gives the times of that click and of the frame that answers it. */
const timeTick = (box: Locator) =>
  box.evaluate(async (input: HTMLElement) => {
    const [drawn, start] = [drawProbe.nextCrowd(), performance.now()];
    input.click();
    return { start, end: await drawn };
  });

/** The whole console, with every other layer on, and the sites switched on once it is at rest. */
export async function runApp(
  tab: Tab,
  demo: DemoServer,
  hiddenType: string,
  memory: () => Promise<Memory>,
) {
  await open(tab, demo, 'off=sites,obstructions');
  const box = (name: string) => tab.getByRole('checkbox', { name, exact: true });
  await box('Sites').waitFor();
  await settle(tab);
  const { end } = await timeTick(box('Sites'));
  const { startTime, decodedBodySize } = await tab.evaluate(
    (url) => performance.getEntriesByName(url)[0]?.toJSON() as PerformanceResourceTiming,
    demo.url + LAYER,
  );
  await settle(tab);
  const kept = await memory();
  const filtered = await timeTick(box(hiddenType));
  return {
    firstFrame: end - startTime,
    filter: filtered.end - filtered.start,
    payload: decodedBodySize,
    ...kept,
  };
}

/** The console with just what the baseline shows: the sites, and no other layer. */
export async function holdSitesAlone(tab: Tab, demo: DemoServer, memory: () => Promise<Memory>) {
  await open(tab, demo, 'off=zones,blocks,routes,siteLines,plans,planRequests,overlays');
  await tab.getByTestId('count-sites').waitFor();
  await settle(tab);
  return memory();
}

/** From sending a new site through the API to the frame that shows it, and the bytes that took. */
export async function timeSave(tab: Tab, demo: DemoServer, position: [number, number]) {
  await open(tab, demo, `view=${position[1]},${position[0]},16`);
  await tab.getByTestId('count-sites').waitFor();
  await settle(tab);
  const drawn = tab.evaluate(() => drawProbe.nextCrowd());
  const fetched = tab.waitForResponse((response) => response.url().includes(LAYER));
  const start = performance.now();
  await demo.call('/sites', 'POST', {
    name: 'New pond',
    siteTypeId: 1,
    geometry: { type: 'Point', coordinates: position },
  });
  await drawn;
  return { milliseconds: performance.now() - start, bytes: (await (await fetched).body()).length };
}
