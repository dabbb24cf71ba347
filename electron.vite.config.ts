import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: { build: { outDir: 'dist/main', lib: { entry: 'src/main/electron/index.ts' } } },
});
