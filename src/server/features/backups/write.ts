import { rename, rm, stat } from 'node:fs/promises';
import { writeDump } from '../../db/pg-dump';
import { sqlitePathOf, type StoreOptions } from '../../db/store';

type Copy = (paths: { from: string; to: string }) => unknown;

/** A backup gets its name only once it is verified. Gives its size in bytes. */
export async function writeVerified(
  store: StoreOptions,
  path: string,
  copy: Copy,
): Promise<number> {
  const partial = `${path}.partial`;
  await rm(partial, { force: true });
  try {
    await (store.databaseUrl
      ? writeDump(store.databaseUrl, partial)
      : copy({ from: sqlitePathOf(store), to: partial }));
    await rename(partial, path);
    return (await stat(path)).size;
  } finally {
    await rm(partial, { force: true });
  }
}
