export type Cell = string | number | null;

export interface Table {
  title: string;
  /** Shown under the title where the format has room: who exported it, and what was left out. */
  caption: string;
  /** A PNG or JPEG, for the same formats. */
  logo?: Uint8Array | null;
  columns: { label: string; decimals?: number | undefined }[];
  rows: Cell[][];
}
