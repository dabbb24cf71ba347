import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import type { SavedFile } from '../../contract/desktop';
import { causeOf, InputError } from '../../domain/input-error';
import type { Host } from '../host';
import { temporaryBeside } from '../storage/files';
import type { Preferences } from '../storage/preferences';

function explained(path: string) {
  return (error: unknown): never => {
    const cause = causeOf(error);
    throw new InputError(`Cannot save ${basename(path)} in ${dirname(path)}: ${cause}.`);
  };
}

/** A path like this one that no file has, for when the dialog has not asked about replacing it. */
export function unusedPath(path: string): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  let free = path;
  for (let copy = 2; existsSync(free); copy++) free = `${stem} ${copy}${extension}`;
  return free;
}

/** Saves files where the user says. Under its own name a file is either whole or absent. */
export class Saver {
  readonly #saved = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly preferences: Preferences,
  ) {}

  async choose(fileName: string): Promise<string | null> {
    const { saveFolder } = this.preferences.values;
    const folder = saveFolder && existsSync(saveFolder) ? saveFolder : this.host.documents;
    // The name may be an upload's, and must not lead the dialog to another folder.
    const plain = fileName.replace(/[\\/:*?"<>|\p{Cc}]|^\.+/gu, '_');
    const path = await this.host.askWhereToSave(join(folder, plain));
    if (!path) return null;
    return extname(path) ? path : unusedPath(path + extname(plain));
  }

  /** `settle` runs once the bytes are on the disk. It may refuse, or give other bytes instead. */
  async write(
    path: string,
    bytes: Uint8Array,
    settle?: () => Promise<Uint8Array | undefined>,
  ): Promise<SavedFile> {
    const temporary = temporaryBeside(path);
    const stage = (content: Uint8Array) =>
      writeFile(temporary, content, { flush: true }).catch(explained(path));
    try {
      await stage(bytes);
      const instead = await settle?.();
      if (instead) await stage(instead);
      await rename(temporary, path).catch(explained(path));
    } finally {
      await rm(temporary, { force: true }).catch(() => undefined);
    }
    this.#saved.add(path);
    this.preferences.set({ saveFolder: dirname(path) });
    return { path, fileName: basename(path) };
  }

  /** The page may point only at what was saved for it. */
  reveal(path: string): void {
    if (!this.#saved.has(path)) throw new InputError('Dipper did not save that file.');
    if (!existsSync(path)) throw new InputError(`${basename(path)} has been moved or deleted.`);
    this.host.showInFolder(path);
  }
}
