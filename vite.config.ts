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
    // The public pages are an entry of their own, so that a phone fetches none of the console.
    rolldownOptions: { input: ['src/renderer/index.html', 'src/renderer/residents.html'] },
    // Inlined fonts and icons would need a looser content security policy.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 3000,
  },
});
