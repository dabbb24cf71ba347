import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import type { Page as Tab } from '@playwright/test';
import type { Page } from '../../src/contract/core/list';
import type { SiteRecordRow } from '../../src/contract/site-records';
import { MOST_PAGE_SIZE } from '../../src/contract/core/list';
import { chunk } from '../../src/domain/arrays';
import { unpackPoints } from '../../src/domain/points/packing';
import { rowsOf } from '../../src/domain/points/table';
import type { DemoServer } from '../demo-server';
import type { Memory } from './memory';

interface Site {
  siteTypeId: number;
  active: boolean;
}

export interface Setting {
  width: number;
  height: number;
  center: [number, number];
  zoom: number;
}

declare const baseline: {
  open: (setting: Setting) => Promise<void>;
  load: (url: string) => Promise<number>;
  filter: (url: string) => Promise<number>;
  countDrawn: () => number;
};

/** The sites that Dipper starts by showing, with the properties it sends and the name it labels by. */
async function readFeatures(demo: DemoServer) {
  const { table } = unpackPoints<Site>(await (await demo.call('/layers/sites')).arrayBuffer());
  const rows = rowsOf(table).filter(({ properties }) => properties.active);
  const names = new Map<number, string>();
  for (const some of chunk(rows, MOST_PAGE_SIZE)) {
    const query = `pageSize=${MOST_PAGE_SIZE}&sort=id&ids=${some.map(({ id }) => id).join()}`;
    for (const { id, name } of (await demo.read<Page<SiteRecordRow>>(`/sites?${query}`)).items)
      names.set(id, name);
  }
  return rows.map(({ id, position, properties }) => ({
    type: 'Feature',
    id,
    geometry: { type: 'Point', coordinates: position },
    properties: { name: names.get(id), ...properties },
  }));
}

/** Serves the baseline page. Its files wait in memory, uncompressed, so serving costs it nothing. */
export async function serveBaseline(demo: DemoServer, hiddenTypeId: number) {
  const all = await readFeatures(demo);
  const asFile = (features: typeof all) =>
    Buffer.from(JSON.stringify({ type: 'FeatureCollection', features }));
  const sites = asFile(all);
  const files: Record<string, [string, Buffer]> = {
    '': ['text/html', readFileSync('bench/map/baseline.html')],
    'sites.json': ['application/json', sites],
    'filtered.json': [
      'application/json',
      asFile(all.filter(({ properties }) => properties.siteTypeId !== hiddenTypeId)),
    ],
  };
  const server = createServer(({ url = '' }, response) => {
    const name = basename(url.replace(/\?.*/, ''));
    const [type, bytes] = files[name] ?? [
      'text/javascript',
      readFileSync(`node_modules/maplibre-gl/dist/${name}`),
    ];
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(bytes);
  })
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    async run(tab: Tab, setting: Setting, memory: () => Promise<Memory>) {
      await tab.goto(url);
      await tab.evaluate((given) => baseline.open(given), setting);
      const firstFrame = await tab.evaluate((file) => baseline.load(file), `${url}sites.json`);
      if ((await tab.evaluate(() => baseline.countDrawn())) === 0)
        throw new Error('The baseline drew nothing.');
      const kept = await memory();
      const filter = await tab.evaluate((file) => baseline.filter(file), `${url}filtered.json`);
      return { firstFrame, filter, payload: sites.length, ...kept };
    },
  };
}
