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

const LABEL = 'draft 1';

/** DRAFT files that the server has yet to record. They are no cache: nothing else has them. */
export class DraftStore {
  readonly waiting = new Map<string, Draft>();

  constructor(
    private readonly folder: string | null,
    private readonly seal: Seal,
    log: Log,
  ) {
    if (!folder || !existsSync(folder)) return;
    for (const name of readdirSync(folder)
      .filter((file) => file.endsWith('.bin'))
      .sort()) {
      try {
        const text = String(seal.open(LABEL, readFileSync(join(folder, name))));
        this.waiting.set(name, JSON.parse(text) as Draft);
      } catch {
        log.write(`The record of a DRAFT file cannot be read: ${join(folder, name)}`);
      }
    }
  }

  add(draft: Draft): string {
    const name = `${Date.now()}-${randomUUID()}.bin`;
    if (this.folder)
      replaceFile(join(this.folder, name), this.seal.close(LABEL, JSON.stringify(draft)));
    this.waiting.set(name, draft);
    return name;
  }

  remove(name: string): void {
    this.waiting.delete(name);
    if (this.folder) rmSync(join(this.folder, name), { force: true });
  }
}
