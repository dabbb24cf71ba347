// Builds the parts named on the command line, or all of them. With --if-stale, only those whose
// sources are newer than their last build.
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PARTS = {
  async node() {
    const { build } = await import('esbuild');
    rmSync('dist/node', { recursive: true, force: true });
    await build({
      entryPoints: {
        dipper: 'src/cli/dipper.ts',
        worker: 'src/server/worker.ts',
        reader: 'src/server/reader.ts',
        'console-server': 'src/main/electron/console-server.ts',
      },
      outdir: 'dist/node',
      bundle: true,
      splitting: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      target: 'node20',
    });
  },
  async renderer() {
    const { build } = await import('vite');
    await build({ configFile: 'vite.config.ts', logLevel: 'warn' });
  },
  async main() {
    const { build } = await import('electron-vite');
    await build({ logLevel: 'warn', ignoreConfigWarning: true });
  },
};

const stampOf = (part) => join('dist', `.${part}-built`);

function isStale(part) {
  if (!existsSync(stampOf(part)) || !existsSync(join('dist', part))) return true;
  const sources = ['src', 'resources'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const built = statSync(stampOf(part)).mtimeMs;
  return [...sources, 'package.json', 'vite.config.ts'].some(
    (path) => statSync(path).mtimeMs > built,
  );
}

const named = process.argv.filter((argument) => argument in PARTS);
for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
  if (process.argv.includes('--if-stale') && !isStale(part)) continue;
  await PARTS[part]();
  writeFileSync(stampOf(part), '');
}
