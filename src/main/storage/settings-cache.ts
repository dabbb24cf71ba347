import { rmSync } from 'node:fs';
import type { Log } from '../log';
import type { Cache, Copy } from './cache';
import { readIfThere, replaceFile } from './files';
import type { Seal } from './seal';

const LABEL = 'settings 1';
/** Dozens of lists arrive together, and are written together. */
const GATHER_MILLISECONDS = 500;

type Entry = Omit<Copy, 'body'> & { text: string };

/** Settings, rights and master data, in one sealed file. Nothing is ever evicted from it. */
export class SettingsCache implements Cache {
  #entries = new Map<string, Entry>();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string | null,
    private readonly seal: Seal,
    private readonly log: Log,
  ) {
    const sealed = path && readIfThere(path);
    if (!sealed) return;
    try {
      this.#entries = new Map(JSON.parse(String(seal.open(LABEL, sealed))) as [string, Entry][]);
    } catch {
      log.write('The settings cache was damaged or altered, and has been thrown away');
      rmSync(path, { force: true });
    }
  }

  get(key: string): Copy | null {
    const entry = this.#entries.get(key);
    return entry ? { ...entry, body: Buffer.from(entry.text) } : null;
  }

  put(key: string, { headers, body, asOf }: Copy): void {
    this.#entries.set(key, { headers, asOf, text: Buffer.from(body).toString() });
    this.#writeSoon();
  }

  confirm(key: string, copy: Copy): void {
    this.put(key, copy);
  }

  remove(key: string): void {
    if (this.#entries.delete(key)) this.#writeSoon();
  }

  #writeSoon(): void {
    this.#timer ??= setTimeout(() => this.close(), GATHER_MILLISECONDS);
  }

  close(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      const text = JSON.stringify([...this.#entries]);
      if (this.path) replaceFile(this.path, this.seal.close(LABEL, text));
    } catch (error) {
      this.log.write('The settings cache could not be saved', error);
    }
  }
}
