import type { Database } from '../db/database';
import type { Progress } from './task';

const RELAY_MILLISECONDS = 250;
/** A server that dies never says that its calls have ended. */
const FORGOTTEN_MILLISECONDS = 60 * 60_000;

/** How far calls under way are, by user and task name, on this server or another. */
export class ProgressBoard {
  readonly #own = new Map<string, { progress: Progress; relayedAt: number }>();
  readonly #others = new Map<string, { progress: Progress; heardAt: number }>();
  readonly #relay: Database['relay'];

  constructor({ relay }: Database) {
    this.#relay = relay;
    relay?.listen((message) => {
      const [key, progress] = JSON.parse(message) as [string, Progress | null];
      for (const [old, { heardAt }] of this.#others)
        if (old === key || Date.now() - heardAt > FORGOTTEN_MILLISECONDS) this.#others.delete(old);
      if (progress) this.#others.set(key, { progress, heardAt: Date.now() });
    });
  }

  get(key: string): Progress | undefined {
    return (this.#own.get(key) ?? this.#others.get(key))?.progress;
  }

  set(key: string, progress: Progress): void {
    const { relayedAt = 0, progress: before } = this.#own.get(key) ?? {};
    const isNews = before?.stage !== progress.stage || Date.now() - relayedAt > RELAY_MILLISECONDS;
    this.#own.set(key, { progress, relayedAt: isNews ? Date.now() : relayedAt });
    if (isNews) this.#relay?.send(JSON.stringify([key, progress]));
  }

  delete(key: string): void {
    if (this.#own.delete(key)) this.#relay?.send(JSON.stringify([key, null]));
  }
}
