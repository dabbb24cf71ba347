import type { Remedy } from '../../domain/input-error';

export interface Progress {
  stage: string;
  fraction: number;
}
export type Report = (progress: Progress) => void;

/** Work for a worker thread. It never writes to the database. */
export interface Task<Input, Output> {
  name: string;
  run: (input: Input, report: Report) => Output | Promise<Output>;
}

export function defineTask<Input, Output>(
  name: string,
  run: Task<Input, Output>['run'],
): Task<Input, Output> {
  return { name, run };
}

export type WorkerMessage =
  | { type: 'progress'; progress: Progress }
  | { type: 'done'; output: unknown }
  | { type: 'refused'; message: string; remedy: Remedy | undefined }
  | { type: 'failed'; error: unknown };
