import { statSync } from 'node:fs';
import { Workers } from '../services/workers';
import { LARGE_BYTES, runQuery } from './sqlite-reader';

const APART_MILLISECONDS = 500;
const CHECKPOINT = { sql: 'pragma wal_checkpoint(passive)', parameters: [] };

/**
 * Copies a large district's log into its file on another thread. Left to itself, SQLite does that
 * inside whichever commit fills the log, and holds up every call meanwhile.
 */
export function checkpointer(path: string) {
  const thread = new Workers('reader.js', 1);
  let running: Promise<unknown> = Promise.resolve();
  let [nextAt, isClosed] = [0, false];
  return {
    afterCommit() {
      if (isClosed || performance.now() < nextAt) return;
      nextAt = performance.now() + APART_MILLISECONDS;
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) < LARGE_BYTES) return;
      nextAt = Infinity;
      running = thread
        .run(runQuery, { path, ...CHECKPOINT })
        // Nothing is lost: the log keeps its pages, and the writer's own checkpoint is still to come.
        .catch(() => undefined)
        .finally(() => (nextAt = performance.now() + APART_MILLISECONDS));
    },
    async close() {
      isClosed = true;
      await running;
      await thread.close();
    },
  };
}
