import { createRequire } from 'node:module';
import { messageOf } from '../../domain/input-error';
import type { Log } from '../log';

interface Keychain {
  getPassword: (service: string, account: string) => Promise<string | null>;
  setPassword: (service: string, account: string, secret: string) => Promise<void>;
  deletePassword: (service: string, account: string) => Promise<boolean>;
}

const SERVICE = 'Dipper';

/** Loaded late, because it fails to load at all on a Linux without libsecret. */
function loadKeychain(): Keychain {
  const require = createRequire(import.meta.url);
  return require('@github/keytar') as Keychain;
}

/** Secrets in the system's keychain. Without one they live in memory, and never in a file. */
export class Vault {
  hasKeychain = true;
  readonly #memory = new Map<string, string | null>();

  constructor(private readonly log: Log) {}

  async #use<T>(work: (keychain: Keychain) => Promise<T>): Promise<T | null> {
    try {
      return await work(loadKeychain());
    } catch (error) {
      if (this.hasKeychain) this.log.write(`There is no usable keychain: ${messageOf(error)}`);
      this.hasKeychain = false;
      return null;
    }
  }

  async get(name: string): Promise<string | null> {
    if (!this.#memory.has(name) && this.hasKeychain)
      this.#memory.set(name, await this.#use((keychain) => keychain.getPassword(SERVICE, name)));
    return this.#memory.get(name) ?? null;
  }

  /** After a failure nothing more is stored, lest it replace a key that could not be read. */
  async set(name: string, secret: string): Promise<void> {
    this.#memory.set(name, secret);
    if (this.hasKeychain)
      await this.#use((keychain) => keychain.setPassword(SERVICE, name, secret));
  }

  async remove(name: string): Promise<void> {
    this.#memory.set(name, null);
    await this.#use((keychain) => keychain.deletePassword(SERVICE, name));
  }
}
