import type { PaperMap } from './map';

/** One part of a paper, under its heading if it has one. Every string is plain text. */
export type PaperPart = { heading?: string } & (
  | { text: string; isBold?: boolean }
  /** A fact without a value is left out. */
  | { facts: Record<string, string | false | null | undefined> }
  | { columns: { label: string; isFigure?: boolean }[]; rows: string[][] }
  /** Under a table's last column, with the last of them in bold. */
  | { sums: Record<string, string> }
  | { pictures: Uint8Array[] }
  | { map: PaperMap }
);

/** An upright document on the district's letterhead: a letter, or the report of one record. */
export interface Paper {
  district: string;
  /** Its phone and address. */
  contact: string;
  logo: Uint8Array | null;
  title: string;
  /** Under the title, and at the foot of every page. */
  caption: string;
  parts: PaperPart[];
}
