import type { Generated } from 'kysely';
import type { Authored, Bounded, Searchable, Spatial, Versioned } from '../../db/tables';

interface Overlays extends Versioned, Searchable, Authored, Bounded {
  isExclusion: boolean;
  bufferFeet: number;
  active: boolean;
  locked: Generated<boolean>;
  featureCount: number;
  importBatchId: number | null;
}

/** Never changed once written, so an export's record of the ones that it used stays true. */
interface OverlayFeatures extends Spatial {
  id: Generated<number>;
  overlayId: number;
  name: string;
  bufferFeet: number;
}

declare module '../../db/tables' {
  interface Tables {
    overlays: Overlays;
    overlayFeatures: OverlayFeatures;
  }
}
