import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RequestInput } from '../../contract/service-requests';
import type { Log } from '../log';
import type { Cache } from './cache';
import { type Draft, WaitingStore } from './waiting-store';
import { RecordCache } from './record-cache';
import { newKey, Seal } from './seal';
import { SettingsCache } from './settings-cache';
import type { Vault } from './vault';

/** Settings, rights and master data: small, and needed before anything else can be shown. */
const SETTINGS = /^\/(sessions\/current|setup|lookups|tile-hosts|[\w-]+\/options)$/;

export interface Keeping {
  profile: string;
  vault: Vault;
  log: Log;
}

/** Everything that this computer keeps for one user of one server, under one key. */
export class UserStore {
  readonly records: RecordCache;
  readonly drafts: WaitingStore<Draft>;
  readonly requests: WaitingStore<RequestInput>;
  readonly #settings: SettingsCache;
  readonly #folder: string;
  #isOpen = true;

  static async open(keeping: Keeping, owner: string): Promise<UserStore> {
    const known = await keeping.vault.get(`key ${owner}`);
    const key = known ?? newKey();
    if (!known) await keeping.vault.set(`key ${owner}`, key);
    return new UserStore(keeping, owner, new Seal(key));
  }

  private constructor(
    private readonly keeping: Keeping,
    private readonly owner: string,
    seal: Seal,
  ) {
    const { profile, vault, log } = keeping;
    this.#folder = join(profile, 'users', owner);
    // Files whose key will be gone at the next start would be of no use.
    const path = (name: string) => (vault.hasKeychain ? join(this.#folder, name) : null);
    this.#settings = new SettingsCache(path('settings.bin'), seal, log);
    this.records = new RecordCache(path('cache.sqlite'), seal, log);
    this.drafts = new WaitingStore(path('drafts'), 'draft 1', seal, log);
    this.requests = new WaitingStore(path('requests'), 'request 1', seal, log);
  }

  /** Null once closed, so that an answer which arrives after sign-out is not kept. */
  cacheFor(key: string): Cache | null {
    if (!this.#isOpen) return null;
    return SETTINGS.test(key) ? this.#settings : this.records;
  }

  close(): void {
    this.#isOpen = false;
    this.#settings.close();
    this.records.close();
  }

  /** Leaves only the drafts and requests that are still to be recorded, and their key. */
  async erase(): Promise<void> {
    this.close();
    this.records.clear();
    rmSync(join(this.#folder, 'settings.bin'), { force: true });
    if (this.drafts.waiting.size + this.requests.waiting.size > 0) return;
    await this.keeping.vault.remove(`key ${this.owner}`);
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
