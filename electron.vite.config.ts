import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: { build: { outDir: 'dist/main', lib: { entry: 'src/main/electron/index.ts' } } },
  // A sandboxed preload must be one CommonJS file.
  preload: {
    build: { outDir: 'dist/preload', lib: { entry: 'src/preload/index.ts', formats: ['cjs'] } },
  },
});
