import { defineConfig } from 'vitest/config';

const project = (name: string, folders: string[], globalSetup: string[] = []) => ({
  test: {
    name,
    include: folders.map((folder) => `tests/${folder}/**/*.test.ts`),
    globalSetup,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

export default defineConfig({
  test: {
    globalSetup: ['tests/support/build.ts'],
    maxWorkers: '100%',
    projects: [
      project('core', ['domain', 'formats', 'cli', 'desktop', 'renderer']),
      project('api', ['api'], ['tests/support/template.ts']),
      project('gdal', ['gdal']),
    ],
  },
});
