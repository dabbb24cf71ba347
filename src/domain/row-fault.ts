import { quoted } from './text';

export interface RowFault {
  row: number;
  column: string;
  cause: string;
}

export const describeFault = ({ row, column, cause }: RowFault) =>
  `row ${row}${column && `, column ${quoted(column)}`}: ${cause}`;
