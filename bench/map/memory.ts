import { execFileSync } from 'node:child_process';
import type { Browser, CDPSession } from '@playwright/test';
import { sum } from '../../src/domain/arrays';

interface Heap {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

export interface Memory {
  /** What the page and its workers hold after garbage collection: objects, DOM and array buffers. */
  held: number;
  /** The whole renderer process, with Chromium's own code and whatever it has not handed back. */
  resident: number;
}

async function heldBy(session: CDPSession, targetId: string): Promise<number> {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const call = <T>(id: number, method: string) =>
    new Promise<T>((resolve, reject) => {
      session.on('Target.receivedMessageFromTarget', (event) => {
        const answer = JSON.parse(event.message) as { id?: number; result: T };
        if (event.sessionId === sessionId && answer.id === id) resolve(answer.result);
      });
      const message = JSON.stringify({ id, method });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  await call(1, 'HeapProfiler.collectGarbage');
  const heap = await call<Heap>(2, 'Runtime.getHeapUsage');
  return heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize;
}

/** In bytes, of a browser that has one page open. */
export async function measureMemory(browser: Browser): Promise<Memory> {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const threads = targetInfos.filter(({ type }) => type === 'page' || type === 'worker');
  if (!threads.some(({ type }) => type === 'worker'))
    throw new Error("MapLibre's worker was not found.");
  const each = await Promise.all(threads.map(({ targetId }) => heldBy(session, targetId)));
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return {
    held: sum(each),
    resident: 1024 * Math.max(...kilobytes.trim().split(/\s+/).map(Number)),
  };
}
