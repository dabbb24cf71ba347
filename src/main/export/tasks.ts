import type { Progress } from '../../server/services/task';
import type { RunOptions } from '../../server/services/workers';

/** Long work by the name that the page gave it. Its own abort signals do not reach this process. */
export class Tasks {
  readonly #running = new Map<string, { stop: AbortController; progress?: Progress }>();

  async run<T>(name: string, work: (options: RunOptions) => Promise<T>): Promise<T> {
    const task: { stop: AbortController; progress?: Progress } = { stop: new AbortController() };
    this.#running.set(name, task);
    try {
      return await work({ signal: task.stop.signal, report: (now) => (task.progress = now) });
    } finally {
      this.#running.delete(name);
    }
  }

  /** Only of work that the console does itself. */
  progressOf(name: string): Progress | undefined {
    return this.#running.get(name)?.progress;
  }

  cancel(name: string): void {
    this.#running.get(name)?.stop.abort();
  }
}
