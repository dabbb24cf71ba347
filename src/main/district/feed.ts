import { setTimeout as sleep } from 'node:timers/promises';
import type { Entity } from '../../contract/core/entities';
import { API_ROOT } from '../../contract/core/route';
import { change, systemApi } from '../../contract/system';
import { bearer, type SignIn } from './account';
import type { Client } from './client';

/** The server speaks every five seconds. A pulled cable gives no other sign than silence. */
const SILENCE_MILLISECONDS = 16_000;
const RETRY_MILLISECONDS = 1000;

/** Follows the change feed for as long as a sign-in lasts, whether or not the window is in view. */
export async function followChanges(
  { link, account }: Client,
  signIn: SignIn,
  ended: AbortSignal,
  onChange: (entities: Entity[]) => void,
): Promise<void> {
  let last = '';

  function hear(events: string[]): void {
    const changed = new Set<Entity>();
    for (const event of events) {
      last = /^id: (\d+)$/m.exec(event)?.[1] ?? last;
      const { data } = change.safeParse(JSON.parse(/^data: (.*)$/m.exec(event)?.[1] ?? 'null'));
      if (data) changed.add(data.entity);
    }
    if (changed.size > 0) onChange([...changed]);
  }

  async function listen(): Promise<number> {
    const silence = new AbortController();
    const watch = setTimeout(() => silence.abort(), SILENCE_MILLISECONDS);
    try {
      const { status, pieces } = await link.open({
        method: 'GET',
        path: `${API_ROOT}${systemApi.changes.path}${last && `?since=${last}`}`,
        headers: bearer(signIn.token),
        signal: AbortSignal.any([ended, silence.signal]),
        isRead: true,
      });
      let rest = '';
      for await (const piece of pieces) {
        watch.refresh();
        const events = (rest + Buffer.from(piece).toString()).split('\n\n');
        rest = events.pop() ?? '';
        hear(events);
      }
      return status;
    } finally {
      clearTimeout(watch);
    }
  }

  while (!ended.aborted) {
    const status = link.fault ? null : await listen().catch(() => null);
    if (status === 401) {
      await account.expire(signIn);
      // The page then reads its session again, and finds that it has ended.
      return onChange(['user']);
    }
    if (!link.fault) await link.probe();
    await sleep(status === 403 ? SILENCE_MILLISECONDS : RETRY_MILLISECONDS);
  }
}
