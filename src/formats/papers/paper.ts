import type { PaperChart } from './chart';
import type { PaperMap } from './map';

/** A cell of several lines has its first in full size, and the rest small. */
type Cells = (string | string[])[];

export interface PaperTable {
  columns: { label: string; isFigure?: boolean }[];
  rows: Cells[];
  total?: Cells | null;
}

/** One part of a paper, under its heading if it has one. Every string is plain text. */
export type PaperPart = { heading?: string; note?: string } & (
  | { text: string; isBold?: boolean }
  /** A fact without a value is left out. A checksum stays on one line, so that it can be copied. */
  | { facts: Record<string, string | false | null | undefined>; checksum?: string }
  | PaperTable
  | { headlines: { label: string; value: string; remark: string }[] }
  | { charts: PaperChart[] }
  /** Under a table's last column, with the last of them in bold. */
  | { sums: Record<string, string> }
  | { pictures: Uint8Array[] }
  | { map: PaperMap }
);

/** A document on the district's letterhead: a letter, or a report. */
export interface Paper {
  district: string;
  /** Its phone and address. */
  contact: string;
  logo: Uint8Array | null;
  title: string;
  /** Under the title, and at the foot of every page. */
  caption: string;
  isLandscape?: boolean;
  parts: PaperPart[];
}
