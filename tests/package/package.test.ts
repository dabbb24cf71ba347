import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { SENTINEL } from '@electron/fuses/dist/constants';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD } from '../../src/demo/staff';
import { launch } from '../desktop/rig/launch';
import { clientOf } from '../support/client';
import { scratch } from '../support/command';
import { upload } from '../support/records';

// electron-builder packs the app for real, around a file that has only the runtime's fuses in it.
// The archive is then unpacked far from any other node_modules, and run there.

const { path, remove } = scratch();
const [OUT, APP] = [path('release/linux-unpacked'), path('app')];

const pack = (...more) =>
  promisify(execFile)(process.execPath, [
    'node_modules/electron-builder/cli.js',
    ...['--linux', 'dir', '--publish', 'never', `-c.electronDist=${path('runtime')}`],
    ...[`-c.directories.output=${path('release')}`, ...more],
  ]);

beforeAll(async () => {
  mkdirSync(path('runtime/resources'), { recursive: true });
  path('runtime/electron', `${SENTINEL}\x01\x08${'1'.repeat(8)}`);
  await pack();
  extractAll(join(OUT, 'resources/app.asar'), APP);
}, 600_000);
afterAll(remove);

test("the configuration is checked against electron-builder's schema", async () => {
  const failure = await pack('-c.electronFuses.runAsNod=false').catch(({ stdout }) => stdout);
  expect(failure).toContain('Invalid configuration object');
});

test('the fuses are set', async () => {
  const wire = await getCurrentFuseWire(join(OUT, 'dipper'));
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
  ];
  expect(off.filter(isOn)).toEqual([]);
  expect(isOn('OnlyLoadAppFromAsar')).toBe(true);
});

test('native code is outside the archive, and the driver for Node 20 is left out', () => {
  const native = (folder) =>
    readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.node'));
  const outside = native(join(OUT, 'resources/app.asar.unpacked'));
  expect(outside.sort()).toEqual(native(APP).sort());
  for (const name of ['better-sqlite3/prebuilds/', '@github/keytar/prebuilds/', '@node-rs/argon2-'])
    expect(outside.join()).toContain(`node_modules/${name}`);
  const { version } = JSON.parse(
    readFileSync(join(APP, 'node_modules/better-sqlite3/package.json')),
  );
  expect(version).toMatch(/^13\./);
  expect(existsSync(join(APP, 'node_modules/better-sqlite3-node20'))).toBe(false);
});

test('every package that the built code names is there, with all that it depends on', () => {
  const NAMES =
    /(?:^(?:import|\}|export) ?(?:.* )?from |^import |\bimport\(|\brequire\d*\(|\.url\)(?:\.resolve)?\()["'`]((?:@[\w-]+\/)?\w[\w.:-]*)/gm;
  const named = ['main', 'preload', 'node'].flatMap((part) =>
    readdirSync(join(APP, 'dist', part)).flatMap((file) =>
      [...readFileSync(join(APP, 'dist', part, file), 'utf8').matchAll(NAMES)].map((hit) => hit[1]),
    ),
  );
  expect(named).toEqual(expect.arrayContaining(['@github/keytar', 'us-atlas', 'pdfmake', 'pg']));
  const [seen, missing] = [new Set(), []];
  function visit(name, from) {
    let folder = from;
    while (folder !== APP && !existsSync(join(folder, 'node_modules', name)))
      folder = join(folder, '..');
    const home = join(folder, 'node_modules', name);
    if (!existsSync(home)) return missing.push(name);
    if (seen.has(home)) return;
    seen.add(home);
    const { dependencies = {} } = JSON.parse(readFileSync(join(home, 'package.json')));
    for (const next of Object.keys(dependencies))
      if (!next.startsWith('@types/')) visit(next, home);
  }
  for (const name of new Set(named)) if (!isBuiltin(name)) visit(name, APP);
  expect(missing.sort()).toEqual(['better-sqlite3-node20', 'electron']);
});

test('the packed app builds the demo and does the work that loads modules late', async () => {
  // Electron's Node takes the packed driver. Node 20 cannot, so it is lent its own.
  const driver = 'node_modules/better-sqlite3-node20';
  if (Number(process.versions.napi) < 10) symlinkSync(resolve(driver), join(APP, driver));
  const app = await launch({ home: path('home'), root: APP });
  try {
    expect(existsSync(app.window.icon)).toBe(true);
    const page = await (await fetch(`${app.url}/connection`)).text();
    expect((await fetch(app.url + /src="(.*?)"/.exec(page)[1])).status).toBe(200);

    await app.call('connect', { kind: 'demo' });
    const api = clientOf(app.url);
    await api.post('/sessions', { username: 'admin', password: PASSWORD });
    expect(await api.get('/setup/counties?search=Hendry')).toHaveLength(1);
    for (const [format, start] of [
      ['pdf', '%PDF'],
      ['xlsx', 'PK'],
      ['csv', '\ufeff'],
    ])
      expect(String(await api.get(`/treatment-plans/${format}`)).startsWith(start)).toBe(true);
    const point = JSON.stringify({ type: 'Point', coordinates: [656000, 751000] });
    const uploadId = await upload(api, '/overlays', point);
    expect((await api.post('/overlays/preview', { uploadId, crs: 'EPSG:2236' })).count).toBe(1);

    const planIds = [(await api.get('/treatment-plans?statuses=scheduled')).items[0].id];
    const { basis } = await api.post('/exports/preview', { planIds });
    const input = { planIds, format: 'shapefile', fileName: 'plan', basis };
    expect(await app.call('exportFile', { input, task: '1' })).toMatchObject({
      fileName: 'plan.zip',
    });
  } finally {
    await app.quit();
  }
});
