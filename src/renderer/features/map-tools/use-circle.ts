import { useMemo, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { MOST_RADIUS_METRES } from '../../../contract/site-map';
import { localPlane, ringAround } from '../../../domain/geometry/local-plane';
import { distanceMetres } from '../../../domain/geometry/measure';
import { multiPolygon } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { LENGTH_UNITS, round } from '../../../domain/units';
import { type Layer, shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { roomyBox } from '../../map/side-map';
import type { Pointer } from '../../map/tool';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import {
  type Circle,
  useWorkspaceState,
  workspaceActions,
} from '../../map/workspace/workspace-slice';

const SIDES = 64;
const LIGHT_BLUE = '#add8e6';
const LEAST_METRES = 1;

const outlineOf = (centre: Position, metres: number) =>
  multiPolygon([[ringAround(centre, metres, SIDES)]]);
const tidy = ([x, y]: Position): Position => [round(x, 6), round(y, 6)];

function circleLayers(centre: Position, metres: number, handle: Position): Layer[] {
  const ink = COLOURS.site;
  return [
    shapes('circle', outlineOf(centre, metres), {
      fill: faded(LIGHT_BLUE, 0.2),
      line: ink,
      width: 2,
    }),
    shapes(
      'circle-radius',
      { type: 'LineString', coordinates: [centre, handle] },
      { line: ink, dashed: true },
    ),
    shapes(
      'circle-centre',
      { type: 'Point', coordinates: centre },
      { fill: ink, line: COLOURS.white, radius: 6, width: 2 },
    ),
    shapes(
      'circle-handle',
      { type: 'Point', coordinates: handle },
      { fill: COLOURS.white, line: ink, radius: 9, width: 3 },
    ),
  ];
}

/** The circle of both tools. A click places it, and its centre and its handle can be dragged. */
export function useCircle() {
  const [dispatch, { fit }, { circle }] = [useDispatch(), useWorkspace(), useWorkspaceState()];
  const { centre, radiusMetres, unit } = circle;
  const held = useRef<'centre' | 'handle' | null>(null);
  const [isOver, setOver] = useState(false);
  const set = (changes: Partial<Circle>) =>
    dispatch(workspaceActions.changed({ circle: { ...circle, ...changes } }));
  const { handle, layers } = useMemo(() => {
    if (!centre) return { layers: [] };
    const east = localPlane(centre).toPosition([radiusMetres, 0]);
    return { handle: east, layers: circleLayers(centre, radiusMetres, east) };
  }, [centre, radiusMetres]);

  const gripAt = ({ position, reachMetres }: Pointer) => {
    const isAt = (place?: Position | null) =>
      place && distanceMetres(position, place) <= 1.3 * reachMetres;
    return isAt(handle) ? 'handle' : isAt(centre) ? 'centre' : null;
  };
  useMapTool({
    layers,
    cursor: centre ? (isOver ? 'move' : undefined) : 'crosshair',
    ...(!centre && { onClick: ({ position }) => set({ centre: tidy(position) }) }),
    onPress: (pointer) => (held.current = gripAt(pointer)) !== null,
    onMove(pointer) {
      setOver(held.current !== null || gripAt(pointer) !== null);
      if (held.current === 'centre') set({ centre: tidy(pointer.position) });
      if (held.current !== 'handle' || !centre) return;
      // Rounded as it is shown, so that the figure on screen is the radius that is searched.
      const { metres, decimals } = LENGTH_UNITS[unit];
      const reached = round(distanceMetres(centre, pointer.position) / metres, decimals) * metres;
      set({ radiusMetres: Math.max(LEAST_METRES, Math.min(reached, MOST_RADIUS_METRES)) });
    },
    onRelease: () => (held.current = null),
  });
  return {
    ...circle,
    set,
    /** Also brings the circle into view. */
    place(changes: Partial<Circle>) {
      const next = { ...circle, ...changes };
      set(changes);
      if (next.centre) fit(roomyBox(outlineOf(next.centre, next.radiusMetres)));
    },
  };
}

export type CircleControl = ReturnType<typeof useCircle>;
