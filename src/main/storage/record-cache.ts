import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { messageOf } from '../../domain/input-error';
import { loadDriver } from '../../server/db/sqlite-driver';
import type { Log } from '../log';
import type { Cache, Copy } from './cache';
import type { Seal } from './seal';

const MOST_BYTES = 256 * 2 ** 20;

// Bodies are apart, so that noting a use does not rewrite megabytes.
const SCHEMA = `
  pragma auto_vacuum = full;
  pragma journal_mode = wal;
  pragma journal_size_limit = 4194304;
  pragma foreign_keys = on;
  create table if not exists copies (
    name text primary key, head blob not null, bytes integer not null, used integer not null);
  create table if not exists bodies (
    name text primary key references copies on delete cascade, body blob not null)`;

const EVICT = `delete from copies where name in (
  select name from (select name, sum(bytes) over (order by used desc) as total from copies)
  where total > ?)`;

const NEXT_USE = '(select coalesce(max(used), 0) + 1 from copies)';

/** Layers and records in SQLite, sealed one by one. The least recently used give way. */
export class RecordCache implements Cache {
  #db: Database | null = null;

  constructor(
    private readonly path: string | null,
    private readonly seal: Seal,
    private readonly log: Log,
    private readonly mostBytes = MOST_BYTES,
  ) {}

  /** Any fault, be it damage, tampering or a full disk, costs the whole cache and nothing else. */
  #use<T>(work: (db: Database) => T): T | null {
    try {
      if (!this.#db) {
        if (this.path) mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
        this.#db = new (loadDriver())(this.path ?? ':memory:');
        this.#db.exec(SCHEMA).exec('create index if not exists by_use on copies (used)');
      }
      return work(this.#db);
    } catch (error) {
      this.log.write(`The record cache failed, and has been thrown away: ${messageOf(error)}`);
      this.clear();
      return null;
    }
  }

  get(key: string): Copy | null {
    const name = this.seal.name(key);
    return this.#use((db) => {
      const row = db
        .prepare<[string], { head: Buffer; body: Buffer }>(
          'select head, body from copies join bodies using (name) where name = ?',
        )
        .get(name);
      if (!row) return null;
      db.prepare(`update copies set used = ${NEXT_USE} where name = ?`).run(name);
      const head = JSON.parse(String(this.seal.open(key, row.head))) as Omit<Copy, 'body'>;
      return { ...head, body: this.seal.open(`${key} ${head.headers.etag}`, row.body) };
    });
  }

  #head(key: string, { headers, asOf }: Copy): Buffer {
    return this.seal.close(key, JSON.stringify({ headers, asOf }));
  }

  put(key: string, copy: Copy): void {
    if (copy.body.length > this.mostBytes / 2) return this.remove(key);
    const [name, head] = [this.seal.name(key), this.#head(key, copy)];
    const body = this.seal.close(`${key} ${copy.headers.etag}`, copy.body);
    this.#use((db) =>
      db.transaction(() => {
        db.prepare('delete from copies where name = ?').run(name);
        const bytes = head.length + body.length;
        db.prepare(`insert into copies values (?, ?, ?, ${NEXT_USE})`).run(name, head, bytes);
        db.prepare('insert into bodies values (?, ?)').run(name, body);
        const total = db.prepare<[], number>('select sum(bytes) from copies').pluck().get() ?? 0;
        if (total > this.mostBytes) db.prepare(EVICT).run(this.mostBytes * 0.9);
      })(),
    );
  }

  confirm(key: string, copy: Copy): void {
    const name = this.seal.name(key);
    this.#use((db) => {
      const head = db.prepare<[string], Buffer>('select head from copies where name = ?').pluck();
      const sealed = head.get(name);
      const kept = sealed && (JSON.parse(String(this.seal.open(key, sealed))) as Copy);
      // Another call may have brought a newer body meanwhile.
      if (kept?.headers.etag !== copy.headers.etag) return;
      db.prepare('update copies set head = ? where name = ?').run(this.#head(key, copy), name);
    });
  }

  remove(key: string): void {
    this.#use((db) => db.prepare('delete from copies where name = ?').run(this.seal.name(key)));
  }

  clear(): void {
    try {
      this.close();
      if (!this.path) return;
      for (const suffix of ['', '-wal', '-shm']) rmSync(this.path + suffix, { force: true });
    } catch (error) {
      this.log.write(`The record cache could not be removed: ${messageOf(error)}`);
    }
  }

  close(): void {
    const db = this.#db;
    this.#db = null;
    db?.close();
  }
}
