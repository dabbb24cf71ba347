import { createHash } from 'node:crypto';
import { API_ROOT } from '../../contract/core/route';
import { sessionsApi } from '../../contract/sessions';
import type { User } from '../../contract/users';
import { type Keeping, UserStore } from '../storage/user-store';
import type { Link } from './link';

const digest = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);

export interface SignIn {
  token: string;
  store: UserStore;
}

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** Who is signed in to one server. Each step waits for the last, since the keychain is slow. */
export class Account {
  current: SignIn | null = null;
  readonly #scope: string;
  #steps: Promise<unknown> = Promise.resolve();

  constructor(
    server: string,
    private readonly keeping: Keeping,
    private readonly link: Link,
    private readonly onChange: () => void,
  ) {
    // Two profiles share one keychain.
    this.#scope = digest(keeping.profile, server);
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#steps.then(step);
    this.#steps = done.catch(() => undefined);
    return done;
  }

  async settled(): Promise<SignIn | null> {
    await this.#steps;
    return this.current;
  }

  #become(next: SignIn | null): void {
    this.current?.store.close();
    this.current = next;
    this.onChange();
  }

  resume(): Promise<void> {
    return this.#inTurn(async () => {
      const [owner, token] =
        (await this.keeping.vault.get(`token ${this.#scope}`))?.split(' ') ?? [];
      if (!owner || !token) return this.#become(null);
      this.#become({ token, store: await UserStore.open(this.keeping, owner) });
    });
  }

  begin(token: string, { id, username }: User): Promise<void> {
    return this.#inTurn(async () => {
      const owner = digest(this.#scope, id, username);
      if (this.current) await this.#retire(this.current);
      await this.keeping.vault.set(`token ${this.#scope}`, `${owner} ${token}`);
      this.#become({ token, store: await UserStore.open(this.keeping, owner) });
    });
  }

  /** The server has ended a sign-in. The caches stay, shut, until the same user signs in again. */
  expire(signIn: SignIn): Promise<void> {
    return this.#inTurn(async () => {
      if (this.current !== signIn) return;
      this.#become(null);
      await this.keeping.vault.remove(`token ${this.#scope}`);
    });
  }

  async end(): Promise<void> {
    await this.#inTurn(async () => {
      const { current } = this;
      if (!current) return;
      await this.#retire(current);
      await current.store.erase();
    });
    await this.revokeRetired();
  }

  async #retired(): Promise<string[]> {
    return (await this.keeping.vault.get(`revoke ${this.#scope}`))?.split(' ') ?? [];
  }

  async #retire({ token }: SignIn): Promise<void> {
    const { vault } = this.keeping;
    this.#become(null);
    await vault.set(`revoke ${this.#scope}`, [...(await this.#retired()), token].join(' '));
    await vault.remove(`token ${this.#scope}`);
  }

  /** A sign-out must work without the server, so its token is kept for no other use than this. */
  revokeRetired(): Promise<void> {
    return this.#inTurn(async () => {
      const tokens = await this.#retired();
      if (tokens.length === 0) return;
      const { method, path } = sessionsApi.end;
      for (const token of tokens) {
        const call = { method, path: API_ROOT + path, headers: bearer(token), isRead: true };
        const reply = await this.link.send(call).catch(() => null);
        if (reply?.status !== 200 && reply?.status !== 401) return;
      }
      await this.keeping.vault.remove(`revoke ${this.#scope}`);
    });
  }

  close(): Promise<void> {
    return this.#inTurn(() => Promise.resolve(this.#become(null)));
  }
}
