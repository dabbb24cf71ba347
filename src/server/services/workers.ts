import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../domain/input-error';
import { PACKAGE_ROOT } from './package-files';
import type { Report, Task, WorkerMessage } from './task';

export interface RunOptions {
  /** Aborting ends the worker, however busy it is. */
  signal?: AbortSignal;
  report?: Report;
}

const MOST_WORKERS = Math.max(2, Math.min(4, availableParallelism()));
const OUT_OF_MEMORY =
  'This needs more memory than Dipper has here, so split it into smaller parts.';

function ask<Output>(worker: Worker, message: unknown, { signal, report }: RunOptions) {
  let stopListening = () => undefined as unknown;
  return new Promise<Output>((resolve, reject) => {
    const abort = () => reject(new InputError('The work was cancelled.'));
    const fail = (error: NodeJS.ErrnoException) =>
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new InputError(OUT_OF_MEMORY) : error);
    const hear = (reply: WorkerMessage) => {
      if (reply.type === 'progress') report?.(reply.progress);
      else if (reply.type === 'done') resolve(reply.output as Output);
      else if (reply.type === 'refused') reject(new InputError(reply.message, reply.remedy));
      else reject(new Error('A worker failed.', { cause: reply.error }));
    };
    stopListening = () => {
      signal?.removeEventListener('abort', abort);
      return worker.off('message', hear).off('error', fail).off('exit', abort);
    };
    signal?.addEventListener('abort', abort);
    worker.on('message', hear).on('error', fail).on('exit', abort).postMessage(message);
    if (signal?.aborted) abort();
  }).finally(() => stopListening());
}

/** Runs long computations off the event loop, a few at a time. */
export class Workers {
  readonly #all = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #waiting: (() => void)[] = [];

  constructor(
    readonly script = 'worker.js',
    readonly most = MOST_WORKERS,
  ) {}

  async run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    options: RunOptions = {},
  ): Promise<Output> {
    while (this.#idle.length === 0 && this.#all.size >= this.most) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    const worker = this.#idle.pop() ?? this.#start();
    try {
      const output = await ask<Output>(worker, { name: task.name, input }, options);
      this.#idle.push(worker);
      return output;
    } catch (error) {
      if (error instanceof InputError && !options.signal?.aborted) this.#idle.push(worker);
      else {
        this.#all.delete(worker);
        void worker.terminate();
      }
      throw error;
    } finally {
      this.#waiting.shift()?.();
    }
  }

  #start(): Worker {
    const worker = new Worker(join(PACKAGE_ROOT, 'dist/node', this.script), { execArgv: [] });
    this.#all.add(worker);
    return worker;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all].map((worker) => worker.terminate()));
  }
}
