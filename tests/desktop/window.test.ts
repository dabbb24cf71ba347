import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { eventsOf, test } from './rig/fixtures';
import { launch } from './rig/launch';

test('the built main bundle opens a sandboxed window on the choice of district', async ({
  start,
}) => {
  const app = await start();
  expect(app.window).toMatchObject({
    url: 'app://dipper/connection',
    webPreferences: { sandbox: true, contextIsolation: true },
    privileged: [{ scheme: 'app', privileges: { standard: true, secure: true } }],
  });
  expect(app.window.partition).not.toMatch(/^persist:|^$/);
  expect(existsSync(app.window.icon)).toBe(true);
  const preload = readFileSync(app.window.webPreferences.preload, 'utf8');
  expect(preload.match(/require\(.*?\)|^import /gm)).toEqual(['require("electron")']);
  expect(await app.quit()).toBe(0);
});

test('the window comes back where it was, unless that screen has gone', async ({ start }) => {
  const place = { x: 200, y: 120, width: 1000, height: 700 };
  await (await start()).act('move', place);
  const second = await start();
  expect(second.window).toMatchObject(place);
  await second.act('move', { ...place, x: 2400, width: 2500 });
  const third = await start();
  expect([third.window.x, third.window.width]).toEqual([undefined, 1920]);
  await third.quit();
  writeFileSync(join(third.profile, 'console.json'), '{"window": 7, "connec');
  expect((await start()).window).toMatchObject({ width: 1440, height: 900 });
});

test('a second start brings the first window forward, and opens nothing', async ({
  start,
  home,
}) => {
  const app = await start();
  await app.act('startAgain');
  expect(app.seen('shown')).toHaveLength(1);
  const second = launch({ home: home.path('other'), env: { STAND_IN_IS_SECOND: '1' } });
  await expect(second).rejects.toThrow('ended with code 0');
  expect(existsSync(home.path('other/profile'))).toBe(false);
});

test('only its own screens open in the window, and only web and mail links outside', async ({
  start,
}) => {
  const app = await start();
  const outside = ['https://maps.example/copyright', 'mailto:pilot@district.example'];
  const nowhere = ['file:///plan.job', 'app://other/app', 'app://dipper/api/v1/logo', 'no link'];
  expect(await app.act('navigate', 'app://dipper/app/approvals')).toBe(true);
  for (const link of [...outside, ...nowhere]) expect(await app.act('navigate', link)).toBe(false);
  expect(app.seen('openedOutside')).toEqual(outside);
  for (const link of ['app://dipper/module/site/viewsite?skid=2', ...nowhere])
    expect(await app.act('openWindow', link)).toBe('deny');
  expect(eventsOf(app, 'navigate').map(({ to }) => to)).toEqual(['/app/site/viewsite?skid=2']);

  expect(await app.act('permit', 'geolocation', 'app://dipper/')).toEqual([true, true]);
  expect(await app.act('permit', 'media', 'app://dipper/')).toEqual([false, false]);
  expect(await app.act('permit', 'geolocation', outside[0])).toEqual([false, false]);
});

test('the menus print, show the log and say what this is', async ({ start }) => {
  const app = await start();
  for (const label of ['Print…', 'Show log file', 'About Dipper']) await app.act('menu', label);
  expect(app.seen('printed')).toHaveLength(1);
  expect(readFileSync(app.seen('revealed')[0], 'utf8')).toMatch(/Dipper \S+ started/);
  expect(app.seen('message')[0].message).toBe('Dipper 0.0.0');
});

test('a call from a foreign frame is refused', async ({ start }) => {
  const app = await start();
  const file = { fileName: 'a.txt', bytes: new Uint8Array(1) };
  for (const frame of [
    null,
    { url: 'https://maps.example/app', parent: null },
    { url: 'app://dipper.example/app', parent: null },
    { url: 'app://dipper/api/v1/logo', parent: null },
    { url: 'about:blank', parent: null },
    { url: 'app://dipper/app', parent: {} },
  ]) {
    const outcome = await app.act('invoke', 'dipper:saveFile', frame, file);
    expect(outcome).toEqual({ problem: expect.objectContaining({ status: 403 }) });
  }
  expect(app.seen('askedWhere')).toEqual([]);
});

test('a call with bad arguments is refused, naming the fault', async ({ start, home }) => {
  const app = await start();
  for (const [name, input, fault] of [
    ['saveFile', { fileName: 'a.txt', bytes: 'text' }, /^bytes/],
    ['saveFile', undefined, /expected object/],
    ['connect', { kind: 'server', address: 'file:///district' }, /Please enter an address/],
    ['connect', { kind: '../elsewhere' }, /^kind/],
    ['exportFile', { input: { planIds: [1], format: 'exe' }, task: '1' }, /format/],
    ['keepLook', { 'draft 1 block': 'A caller' }, /Invalid key/],
    ['showInFolder', home.path('other.txt', ''), /did not save that file/],
  ]) {
    await expect(app.call(name, input), name).rejects.toThrow(fault);
  }
  expect([...app.seen('askedWhere'), ...app.seen('revealed'), ...app.seen('forked')]).toEqual([]);
});
