interface Pools {
  sampleId: number;
  /** Null for a pool whose catch was never recorded. */
  collectionId: number | null;
  trapTypeId: number | null;
  size: number;
  mmwrYear: number;
  mmwrWeek: number;
}

export type PoolOrigin = Omit<Pools, 'sampleId' | 'collectionId' | 'size'>;

declare module '../../db/tables' {
  interface Tables {
    pools: Pools;
  }
}
