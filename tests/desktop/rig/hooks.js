// Given to `node --import`, this makes `import 'electron'` load the stand-in.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  const standIn = new URL('electron.js', import.meta.url).href;
  return next(specifier === 'electron' ? standIn : specifier, context);
}
