import { build } from 'esbuild';

const withoutAssets = {
  name: 'without-assets',
  setup(bundler) {
    bundler.onResolve({ filter: /\.(css|svg)$|\?/ }, ({ path }) => ({ path, namespace: 'asset' }));
    bundler.onLoad({ filter: /./, namespace: 'asset' }, () => ({ contents: 'export default ""' }));
  },
};

/** The path of every screen that a feature declares. The features only load in a browser. */
export async function declaredScreens(browser, url) {
  const { outputFiles } = await build({
    entryPoints: ['src/renderer/shell/features.ts'],
    bundle: true,
    write: false,
    globalName: 'shell',
    plugins: [withoutAssets],
  });
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(`${url}/api/v1/health`);
  await page.addScriptTag({ content: outputFiles[0].text });
  const paths = await page.evaluate(
    'shell.FEATURES.flatMap(({ screens = [] }) => screens.map(({ path }) => path))',
  );
  await page.close();
  return paths;
}
