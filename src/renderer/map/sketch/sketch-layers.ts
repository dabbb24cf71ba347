import { multiLine, partsOf, pathsOf } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { type Layer, shapes, type Style } from '../layer';
import { COLOURS, faded } from '../paint';
import type { Drawn } from './sketch';

interface Picture {
  geometry: Drawn | null;
  /** The outline being drawn, up to the pointer. */
  trail: Position[];
  vertices: Position[];
  midpoints: Position[];
  faults: Position[];
  chosen: Position[];
}

const dots = (id: string, coordinates: Position[], style: Style) =>
  shapes(id, coordinates.length > 0 ? { type: 'MultiPoint', coordinates } : [], {
    width: 1.5,
    ...style,
  });

const FAULT_MARK: Style['label'] = {
  text: '!',
  size: 15,
  colour: COLOURS.white,
  halo: COLOURS.exclusion,
  zooms: [0, 99],
};

/** The shape being edited has layers of its own, so that the district's are never rebuilt for it. */
export function sketchLayers(
  { geometry, trail, vertices, midpoints, faults, chosen }: Picture,
  isDark: boolean,
): Layer[] {
  const ink = isDark ? '#7fd6cd' : COLOURS.sketch;
  const style = { line: ink, width: 2.5 };
  return [
    shapes('sketch', geometry ?? [], { fill: faded(COLOURS.blockFill, 0.35) }),
    // As lines, since the halves of a bow tie add up to no area, and MapLibre would drop it.
    shapes('sketch-outline', geometry ? multiLine(pathsOf(partsOf(geometry)).slice(1)) : [], style),
    shapes(
      'sketch-trail',
      trail.length > 1 ? { type: 'LineString', coordinates: trail } : [],
      style,
    ),
    dots('sketch-midpoints', midpoints, { radius: 2, fill: ink, line: COLOURS.white }),
    dots('sketch-vertices', vertices, { radius: 4, fill: COLOURS.white, line: COLOURS.sketch }),
    dots('sketch-chosen', chosen, { radius: 6, fill: COLOURS.highlight, line: COLOURS.ink }),
    dots('sketch-faults', faults, { radius: 10, fill: COLOURS.exclusion, line: COLOURS.white }),
    dots('sketch-fault-marks', faults, { label: FAULT_MARK }),
  ];
}
