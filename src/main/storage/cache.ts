/** One answer of the server's, as it is kept. */
export interface Copy {
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
  /** When the server last gave or confirmed it. */
  asOf: string;
}

/** A cache never fails: whatever it cannot read, it has not got. */
export interface Cache {
  get: (key: string) => Copy | null;
  put: (key: string, copy: Copy) => void;
  /** Notes that the server has confirmed a copy. */
  confirm: (key: string, copy: Copy) => void;
  remove: (key: string) => void;
  close: () => void;
}
