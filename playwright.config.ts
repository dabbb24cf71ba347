import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** DIPPER_CHROMIUM, or the Chromium on the PATH, or else Playwright's own download. */
const executablePath =
  process.env.DIPPER_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Each role's main job, which every change must pass. The rest take too long for that. */
const JOURNEYS = /(main-job|field-day|requests|spray-loop|missions|surveillance|forms)\.spec/;

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'journeys', testMatch: JOURNEYS },
    { name: 'screens', testIgnore: JOURNEYS },
  ],
  // Maps are drawn in software here, which takes a core for each browser.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath, args: ['--disable-quic', '--disable-component-update'] },
  },
});
