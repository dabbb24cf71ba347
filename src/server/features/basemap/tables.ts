import type { Generated } from 'kysely';
import type { BasemapKind } from '../../../contract/basemap';

declare module '../../db/tables' {
  interface Tables {
    basemapFeatures: {
      id: Generated<number>;
      kind: BasemapKind;
      name: string;
      geometry: Uint8Array;
    };
  }
}
