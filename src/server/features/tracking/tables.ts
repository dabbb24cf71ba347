export interface PositionRow {
  userId: number;
  /** On the district's calendar. A person has one row a day, so no trail of them is kept. */
  day: string;
  at: string;
  longitude: number;
  latitude: number;
  accuracyMetres: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    positions: PositionRow;
  }
}
