import type { Searchable, Versioned } from '../../db/tables';

declare module '../../db/tables' {
  interface Tables {
    sentinelFlocks: Versioned & Searchable & { siteId: number; year: number; notes: string };
    /** The birds that a flock has now. */
    sentinelBands: { flockId: number; band: string };
    sentinelSamples: { sampleId: number; flockId: number; band: string };
  }
}
