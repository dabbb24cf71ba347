import { onTestFinished } from 'vitest';
import { serving } from './command';
import { newStore } from './stores';

/** A store for real `dipper serve` processes, which are killed when the test ends. */
export async function storeForProcesses(template?) {
  const store = await newStore(template);
  const { data, databaseUrl } = store.options as { data: string; databaseUrl?: string };
  const started = [];
  onTestFinished(async () => {
    await Promise.allSettled(started.map(async (starting) => (await starting).kill()));
    await store.remove();
  });
  return {
    options: store.options,
    /** Gives each its own data folder on PostgreSQL, as on separate machines. */
    serve() {
      const place = databaseUrl
        ? ['--data', `${data}/${started.length}`, '--database-url', databaseUrl]
        : ['--data', data];
      started.push(serving(['serve', ...place]));
      return started.at(-1);
    },
  };
}
