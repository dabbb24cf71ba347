import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The renderer is built once, with absolute asset paths, for browsers and the console alike. */
export default defineConfig({
  root: 'src/renderer',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/renderer',
    emptyOutDir: true,
    // Inlined fonts and icons would need a looser content security policy.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 3000,
  },
});
