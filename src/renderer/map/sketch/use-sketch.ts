import { useLocalStorage } from '@mantine/hooks';
import { useMemo, useRef, useState } from 'react';
import { distanceMetres } from '../../../domain/geometry/measure';
import { findFaults } from '../../../domain/geometry/repair';
import type { Position } from '../../../domain/geometry/types';
import { CROSSES_ITSELF } from '../../../domain/rules/blocks';
import type { Blocker } from '../../../domain/rules/verdict';
import { round } from '../../../domain/units';
import { useIsDark } from '../../ui/theme-toggle';
import { useKeys } from '../../ui/use-keys';
import type { MapTool, Pointer } from '../tool';
import {
  addPoint,
  type Drawn,
  geometryOf,
  handlesOf,
  insertVertex,
  leastPoints,
  liftPen,
  moveVertex,
  removeVertex,
  shapesOf,
  type Sketch,
  type Vertex,
} from './sketch';
import { sketchLayers } from './sketch-layers';

const tidy = ({ position: [x, y] }: Pointer): Position => [round(x, 7), round(y, 7)];
const isAt = (pointer: Pointer, position: Position | undefined) =>
  position !== undefined && distanceMetres(pointer.position, position) <= pointer.reachMetres;

function nearest(handles: Vertex[], pointer: Pointer): Vertex | undefined {
  const gap = ({ position }: Vertex) => distanceMetres(pointer.position, position);
  return handles
    .filter(({ position }) => isAt(pointer, position))
    .sort((a, b) => gap(a) - gap(b))[0];
}

const FRESH_PEN: Sketch['pen'] = { draws: 'shape', points: [] };

/** Draws and edits a geometry that the caller holds. With none yet, the pen starts down. */
export function useSketch<G extends Drawn>(
  type: G['type'],
  value: G | null,
  onChange: (value: G | null) => void,
  isLocked = false,
) {
  const isDark = useIsDark();
  const [chosenPen, setPen] = useState<Sketch['pen']>(null);
  const [past, setPast] = useState<Sketch[]>([]);
  const [cursor, setCursor] = useState<Pointer | null>(null);
  const [touched, setTouched] = useState<{ vertex: Vertex; of: Sketch } | null>(null);
  const [snaps, setSnaps] = useLocalStorage({ key: 'dipper-snaps', defaultValue: true });
  const [isDragging, setDragging] = useState(false);
  const drag = useRef<{ vertex: Vertex; from: Sketch; isRecorded: boolean } | null>(null);
  const pen = isLocked ? null : (chosenPen ?? (value ? null : FRESH_PEN));
  const sketch = useMemo(
    (): Sketch => ({ type, shapes: shapesOf(value), pen }),
    [type, value, pen],
  );
  const handles = useMemo(
    () => handlesOf(pen || isLocked ? { ...sketch, shapes: [] } : sketch),
    [sketch, pen, isLocked],
  );

  const show = (next: Sketch) => {
    setPen(next.pen);
    if (next.shapes !== sketch.shapes) onChange(geometryOf(next) as G | null);
  };
  const commit = (next: Sketch) => {
    if (next === sketch) return;
    setPast([...past, sketch]);
    show(next);
  };
  const undo = () => {
    const previous = past.at(-1);
    setPast(past.slice(0, -1));
    if (previous) show(previous);
  };
  const corner = touched?.of === sketch ? touched.vertex : null;
  const removeCorner = corner && (() => commit(removeVertex(sketch, corner)));
  const canLift = pen !== null && pen.points.length >= leastPoints(sketch);
  useKeys({
    delete: removeCorner ?? false,
    'ctrl+z': past.length > 0 && undo,
    enter: canLift && (() => commit(liftPen(sketch))),
  });

  const points = pen?.points ?? [];
  const closesAt = (pointer: Pointer) =>
    isAt(pointer, points.at(-1)) || (type === 'MultiPolygon' && isAt(pointer, points[0]));
  const reaching =
    pen && points.length > 0 && cursor && !closesAt(cursor)
      ? addPoint(sketch, tidy(cursor))
      : sketch;
  /** What there would be if the outline were closed now. */
  const live = pen ? geometryOf(liftPen(reaching)) : value;
  const faults = useMemo(
    () => (value?.type === 'MultiPolygon' ? findFaults(value.coordinates) : []),
    [value],
  );
  const hovered = cursor && nearest([...handles.vertices, ...handles.midpoints], cursor);
  const marks = useMemo(
    () => ({
      vertices: pen?.points ?? handles.vertices.map((v) => v.position),
      midpoints: handles.midpoints.map((v) => v.position),
    }),
    [pen, handles],
  );

  const tool: MapTool = {
    layers: sketchLayers(
      {
        ...marks,
        geometry: live,
        trail: reaching.pen?.points ?? [],
        faults,
        chosen: corner ? [corner.position] : [],
      },
      isDark,
    ),
    snaps: snaps && (pen !== null || isDragging),
    cursor: pen ? 'crosshair' : hovered ? 'move' : undefined,
    onClick(pointer) {
      if (pen) commit(closesAt(pointer) ? liftPen(sketch) : addPoint(sketch, tidy(pointer)));
    },
    onPress(pointer) {
      const vertex = nearest(handles.vertices, pointer);
      const midpoint = nearest(handles.midpoints, pointer);
      setTouched(vertex ? { vertex, of: sketch } : null);
      if (vertex) drag.current = { vertex, from: sketch, isRecorded: false };
      else if (midpoint)
        drag.current = {
          vertex: midpoint,
          from: insertVertex(sketch, midpoint),
          isRecorded: false,
        };
      setDragging(drag.current !== null);
      return drag.current !== null;
    },
    onMove(pointer) {
      const held = drag.current;
      if (!held) return setCursor(pointer);
      (held.isRecorded ? show : commit)(
        moveVertex(held.from, { ...held.vertex, position: tidy(pointer) }),
      );
      held.isRecorded = true;
    },
    onRelease() {
      drag.current = null;
      setDragging(false);
    },
    onRightClick(pointer) {
      const vertex = nearest(handles.vertices, pointer);
      if (vertex) commit(removeVertex(sketch, vertex));
    },
  };

  let blocker: Blocker = faults.length > 0 ? CROSSES_ITSELF : null;
  if (points.length > 0)
    blocker = `${type === 'MultiPolygon' ? 'Close the outline' : 'End the line'} that you are drawing, or undo it.`;
  return {
    type,
    tool,
    live,
    pen,
    faults,
    /** Why the drawing cannot be saved as it stands. */
    blocker,
    canLift,
    snaps,
    setSnaps,
    hasShapes: value !== null,
    canUndo: past.length > 0,
    undo,
    /** Set while a corner is chosen, for those who have no right button. */
    removeCorner,
    lift: () => commit(liftPen(sketch)),
    startPen: (draws: 'shape' | 'hole') => commit({ ...sketch, pen: { draws, points: [] } }),
    dropPen: () => commit({ ...sketch, pen: null }),
    replace: (next: G | null) => commit({ type, shapes: shapesOf(next), pen: null }),
  };
}

export type SketchControl = Omit<ReturnType<typeof useSketch<Drawn>>, 'replace'> & {
  replace: (next: null) => void;
};
