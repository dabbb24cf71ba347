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
