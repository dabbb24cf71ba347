import { parentPort } from 'node:worker_threads';
import { InputError } from '../../domain/input-error';
import type { Task, WorkerMessage } from './task';

interface Order {
  name: string;
  input: never;
}

const send = (message: WorkerMessage) => parentPort?.postMessage(message);

async function perform(tasks: Task<never, unknown>[], { name, input }: Order): Promise<void> {
  try {
    const task = tasks.find((candidate) => candidate.name === name);
    if (!task) throw new Error(`No task is registered as ${name}.`);
    const output = await task.run(input, (progress) => send({ type: 'progress', progress }));
    send({ type: 'done', output });
  } catch (error) {
    if (error instanceof InputError)
      send({ type: 'refused', message: error.message, remedy: error.remedy });
    else send({ type: 'failed', error });
  }
}

/** Makes this thread a worker that does these tasks. */
export function performTasks(tasks: Task<never, unknown>[]): void {
  parentPort?.on('message', (order: Order) => void perform(tasks, order));
}
