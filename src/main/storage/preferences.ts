import { z } from 'zod';
import { connection, look } from '../../contract/desktop';
import type { Log } from '../log';
import { readIfThere, replaceFile } from './files';

const bounds = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });
export type Bounds = z.output<typeof bounds>;

// Each falls back by itself, so one bad value does not cost the others.
const stored = z.object({
  connection: connection.nullable().catch(null),
  saveFolder: z.string().nullable().catch(null),
  window: bounds.extend({ isMaximized: z.boolean() }).nullable().catch(null),
  look: look.catch({}),
});
type Values = z.output<typeof stored>;

function parse(bytes: Buffer | null): Values {
  try {
    return stored.parse(JSON.parse(String(bytes)));
  } catch {
    return stored.parse({});
  }
}

/** What belongs to the workstation rather than to a user or a district. None of it is secret. */
export class Preferences {
  values: Values;

  constructor(
    private readonly path: string,
    private readonly log: Log,
  ) {
    this.values = parse(readIfThere(path));
  }

  set(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    try {
      replaceFile(this.path, JSON.stringify(this.values, null, 2));
    } catch (error) {
      this.log.write('The preferences could not be saved', error);
    }
  }
}
