import type { PaperPart } from './paper';

type Cell = string | string[];

/** A label that starts with # heads a column of figures. */
export const paperTable = <Row extends Cell[]>(heading: string, labels: string[], rows: Row[]) => ({
  heading,
  columns: labels.map((label) => ({
    label: label.replace(/^#/, ''),
    isFigure: label.startsWith('#'),
  })),
  rows,
});

export const tableIfAny = (heading: string, labels: string[], rows: Cell[][]): PaperPart[] =>
  rows.length > 0 ? [paperTable(heading, labels, rows)] : [];

export const tableOr = (
  heading: string,
  labels: string[],
  rows: Cell[][],
  none: string,
): PaperPart => (rows.length > 0 ? paperTable(heading, labels, rows) : { heading, text: none });
