import { defineConfig } from 'vitest/config';

const project = (name: string, folders: string[], globalSetup: string[] = []) => ({
  test: {
    name,
    include: folders.map((folder) => `tests/${folder}/**/*.test.ts`),
    globalSetup,
    // Tests share nothing but code, and loading the server again for each file is slow.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig({
  test: {
    globalSetup: ['tests/support/build.ts'],
    maxWorkers: '100%',
    projects: [
      project('core', ['domain', 'formats', 'cli', 'renderer']),
      project('desktop', ['desktop'], ['tests/desktop/rig/build.ts', 'tests/support/template.ts']),
      project('api', ['api'], ['tests/support/template.ts']),
      project('package', ['package']),
      project('gdal', ['gdal']),
    ],
  },
});
