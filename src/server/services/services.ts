import type { Database } from '../db/database';
import type { StoreOptions } from '../db/store';
import type { Write } from '../records/write';
import type { ProgressBoard } from './progress';
import type { Workers } from './workers';

export type DemoSize = 'small' | 'large';

export interface DemoDistrict {
  accounts: { username: string; password: string; role: string }[];
  /** Hashes passwords and lays out the land first, so that the transaction awaits only SQL. */
  prepare: (size: DemoSize) => Promise<(write: Write<null>) => Promise<void>>;
}

/** What a running server is made of. */
export interface Services {
  database: Database;
  store: StoreOptions;
  workers: Workers;
  now: () => string;
  /** Lets someone who is not at this machine set up an empty server. */
  setupCode: string;
  /** Whether outside services are switched off. */
  offline: boolean;
  demo: DemoDistrict;
  progress: ProgressBoard;
  /** Aborted when the server starts to shut down. */
  closing: AbortSignal;
}
