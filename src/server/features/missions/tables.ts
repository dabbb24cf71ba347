import type { Generated } from 'kysely';
import type { MissionSource } from '../../../domain/missions/choices';
import type { Authored, Bounded } from '../../db/tables';

/** A log or a drift file. Only the treatment that it belongs to ever changes. */
interface MissionFiles extends Authored, Bounded {
  id: Generated<number>;
  planId: number;
  uploadId: number;
  treatmentId: number | null;
  name: string;
  source: MissionSource;
  swathFeet: number | null;
  startedAt: string | null;
  endedAt: string | null;
  /** Both JSON: how the file was read, and what it came to. */
  choices: string;
  summary: string;
  /** The stored file of its packed fixes. A drift file has none. */
  trackSha256: string | null;
  /** The ground that was sprayed, or that the spray drifted over. */
  squareMetres: number;
  geometry: Uint8Array;
  /** The part of it that more than one pass sprayed. */
  twice: Uint8Array;
}

declare module '../../db/tables' {
  interface Tables {
    missionFiles: MissionFiles;
    missionPresets: { id: Generated<number>; name: string; choices: string };
    /** Worked out again when the files change, and while the plan is open when its ground does. */
    planAnalyses: { planId: number; filesBasis: string; groundBasis: string; analysis: string };
    planFollowUps: { followUpId: number; planId: number };
    /** A gap follows the exclusions, so the public is shown the drawn block that it was cut from. */
    gapBlocks: { blockId: number; wholeId: number | null };
    planControlSites: { planId: number; siteId: number };
  }
}
