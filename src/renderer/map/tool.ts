import type { Position } from '../../domain/geometry/types';
import type { Layer } from './layer';

export interface Pointer {
  position: Position;
  /** How far off a click may be and still hit something. */
  reachMetres: number;
}

/** What a mode or a form adds to a map: layers of its own, and what the pointer does. */
export interface MapTool {
  layers?: Layer[];
  cursor?: string | undefined;
  /** Its pointer is drawn to the corners and edges of what the map shows, unless Alt is held. */
  snaps?: boolean;
  /** Crowds of points step back, so that its own layers stand out. */
  fadesCrowds?: boolean;
  onClick?: (pointer: Pointer) => void;
  /** Takes the features under a click in place of the selection. Clusters still open. */
  onPick?: (picks: { layerId: string; id: number }[]) => void;
  /** Return true to take the drag, so that the map does not pan. */
  onPress?: (pointer: Pointer) => boolean;
  onMove?: (pointer: Pointer) => void;
  onRelease?: () => void;
  onRightClick?: (pointer: Pointer) => void;
}
