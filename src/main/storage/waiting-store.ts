import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { DraftExport } from '../../contract/exports';
import type { Log } from '../log';
import { replaceFile } from './files';
import type { Seal } from './seal';

export interface Draft {
  fileName: string;
  base64: string;
  record: DraftExport;
}

/** Work that the server has yet to record. It is no cache: nothing else has it. */
export class WaitingStore<Item> {
  readonly waiting = new Map<string, Item>();

  constructor(
    private readonly folder: string | null,
    private readonly label: string,
    private readonly seal: Seal,
    log: Log,
  ) {
    if (!folder || !existsSync(folder)) return;
    for (const name of readdirSync(folder)
      .filter((file) => file.endsWith('.bin'))
      .sort()) {
      try {
        const text = String(seal.open(this.label, readFileSync(join(folder, name))));
        this.waiting.set(name, JSON.parse(text) as Item);
      } catch {
        log.write(`Work that was waiting cannot be read: ${join(folder, name)}`);
      }
    }
  }

  add(item: Item): string {
    const name = `${Date.now()}-${randomUUID()}.bin`;
    if (this.folder)
      replaceFile(join(this.folder, name), this.seal.close(this.label, JSON.stringify(item)));
    this.waiting.set(name, item);
    return name;
  }

  remove(name: string): void {
    this.waiting.delete(name);
    if (this.folder) rmSync(join(this.folder, name), { force: true });
  }
}
