import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { inspect } from 'node:util';

const MOST_BYTES = 2 ** 20;

/** A text log with one older generation. Never give it a token, a query string or a body. */
export class Log {
  constructor(readonly path: string) {}

  write(message: string, error?: unknown): void {
    const cause = error === undefined ? '' : `: ${inspect(error, { depth: 2 })}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      appendFileSync(this.path, `${new Date().toISOString()} ${message}${cause}\n`);
      if (statSync(this.path).size > MOST_BYTES) renameSync(this.path, `${this.path}.old`);
    } catch {
      // A full disk must not turn the report of one failure into another.
    }
  }
}
