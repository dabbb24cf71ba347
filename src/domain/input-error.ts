/** A choice that would let a refused input be read after all. */
export type Remedy = { needs: 'layer'; layers: string[] } | { needs: 'crs' };

/** Input that cannot be used. The message is one sentence, fit to show to whoever sent it. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'a folder has that name',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** Why a file could not be read or written, in plain words where there are some. */
export function causeOf(error: unknown): string {
  const { code = '', cause } = error as { code?: string; cause?: unknown };
  return CAUSES[code] ?? (cause ? causeOf(cause) : messageOf(error));
}
