import type { Locator, Page as Tab } from '@playwright/test';
import { DEFAULT_MAP_STATE } from '../../src/contract/map-state';
import type { DemoServer } from '../demo-server';
import type { Memory } from './memory';

declare const drawProbe: { quietFor: () => number; nextCrowd: () => Promise<number> };

const QUIET_MILLISECONDS = 2500;
const LAYER = '/api/v1/layers/sites';

/** All but the sites and obstructions, which the baseline shows too. */
const OTHER_LAYERS = [
  'zones,blocks,routes,siteLines,plans,planRequests,overlays,serviceRequests,traps,noSpray',
  'parcels,inspectionPlans,inspectionParcels,positive_mosquito,positive_carcass,positive_sentinel',
];
const { hiddenLayers: USUALLY_OFF, hiddenTags: USUALLY_HIDDEN } = DEFAULT_MAP_STATE;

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

async function open(tab: Tab, demo: DemoServer, off: string[], view = ''): Promise<void> {
  await tab.addInitScript({ path: 'bench/map/probe.js' });
  await tab.request.post(`${demo.url}/api/v1/sessions`, { data: demo.account });
  const link = `off=${[...off, ...USUALLY_OFF].join()}&hide=${USUALLY_HIDDEN.join()}`;
  await tab.goto(`${demo.url}/app#${view}${link}&unlabelled=zones`);
}

/** Ticks or unticks a box, and gives the times of that click and of the frame that answers it. */
const timeTick = (box: Locator) =>
  box.evaluate(async (input: HTMLElement) => {
    const [drawn, start] = [drawProbe.nextCrowd(), performance.now()];
    input.click();
    return { start, end: await drawn };
  });

/** The whole console, with its usual layers on, and the sites switched on once it is at rest. */
export async function runApp(
  tab: Tab,
  demo: DemoServer,
  hiddenType: string,
  memory: () => Promise<Memory>,
) {
  await open(tab, demo, ['sites', 'obstructions']);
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
  await open(tab, demo, OTHER_LAYERS);
  await tab.getByTestId('count-sites').waitFor();
  await settle(tab);
  return memory();
}

/** From sending a new site through the API to the frame that shows it, and the bytes that took. */
export async function timeSave(tab: Tab, demo: DemoServer, position: [number, number]) {
  await open(tab, demo, [], `view=${position[1]},${position[0]},16&`);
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
