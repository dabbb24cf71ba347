import { chromium } from '@playwright/test';
import playwright from '../../playwright.config';
import type { PlanRow } from '../../src/contract/plans';
import { formatNumber, round } from '../../src/domain/units';
import { serveDemo } from '../demo-server';
import { SWATH_FEET } from './logs';

declare const instances: Set<number>;

const MOST_WAIT_MILLISECONDS = 1000;

/** Adds a log through a real server while asking it for a list, and then opens it in Chromium. */
export async function serveAndShow(log: Uint8Array, fixes: number): Promise<boolean> {
  const demo = await serveDemo('small');
  const browser = await chromium.launch(playwright.use?.launchOptions);
  try {
    const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const post = async (path: string, data: object) => {
      const response = await tab.request.post(`${demo.url}/api/v1${path}`, {
        data,
        timeout: 0,
        headers: { origin: demo.url },
      });
      if (!response.ok()) throw new Error(await response.text());
      return (await response.json()) as { id: number };
    };
    await post('/sessions', demo.account);
    const { items } = await demo.read<{ items: PlanRow[] }>('/treatment-plans?statuses=draft');
    const path = `/treatment-plans/${items[0]?.id}`;

    const [start, waits] = [performance.now(), [] as number[]];
    const state = { isDone: false };
    const work = (async () => {
      const { id: uploadId } = await post(
        '/mission-files/uploads?name=large.csv',
        Buffer.from(log),
      );
      await post(`${path}/mission-files`, { uploadId, source: 'truck', swathFeet: SWATH_FEET });
      await demo.call(`${path}/as-applied`);
    })().finally(() => (state.isDone = true));
    while (!state.isDone) {
      const asked = performance.now();
      await demo.read('/treatment-plans?pageSize=5');
      waits.push(performance.now() - asked);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    await work;
    const slowest = Math.max(...waits);
    console.log(
      `The server added ${formatNumber(fixes)} fixes in ${round((performance.now() - start) / 1000, 1)} s and answered ${waits.length} calls meanwhile, the slowest in ${Math.round(slowest)} ms (target ${MOST_WAIT_MILLISECONDS} ms)`,
    );

    // Counts the instances that reach WebGL, each layer's draw once.
    await tab.addInitScript(`{
      const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
      window.instances = new Set();
      WebGL2RenderingContext.prototype.drawArraysInstanced = function (...given) {
        if (given[3] > 1000) window.instances.add(given[3]);
        return draw.apply(this, given);
      };
    }`);
    const opened = performance.now();
    await tab.goto(`${demo.url}/app/treatmentplan/asapplied/${items[0]?.id}`);
    await tab.waitForFunction((all) => [...instances].reduce((a, b) => a + b, 0) === all, fixes, {
      timeout: 120_000,
    });
    console.log(
      `The map drew all ${formatNumber(fixes)} in ${round((performance.now() - opened) / 1000, 1)} s`,
    );
    await tab.screenshot({ path: 'test-results/mission-bench.png', timeout: 120_000 });
    return slowest <= MOST_WAIT_MILLISECONDS;
  } finally {
    await browser.close();
    await demo.stop();
  }
}
