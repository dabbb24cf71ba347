declare module '../../db/tables' {
  interface Tables {
    secondFactors: {
      userId: number;
      secret: string;
      /** The half-minute of the last code that was accepted. Null until one has been. */
      lastStep: number | null;
    };
  }
}

export {};
