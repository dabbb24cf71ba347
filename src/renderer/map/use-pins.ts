import { useRef } from 'react';
import { distanceMetres } from '../../domain/geometry/measure';
import type { Position } from '../../domain/geometry/types';
import { round } from '../../domain/units';
import type { MapTool, Pointer } from './tool';

const positionOf = ({ position: [x, y] }: Pointer): Position => [round(x, 6), round(y, 6)];

/** The tool that drops a pin with a click, and moves any of the pins with a drag. */
export function usePins(
  pins: Position[],
  drop: (position: Position) => void,
  move: (position: Position, index: number) => void,
): MapTool {
  const held = useRef(-1);
  const pinAt = ({ position, reachMetres }: Pointer) =>
    pins.findLastIndex((pin) => distanceMetres(position, pin) <= reachMetres);
  return {
    cursor: 'crosshair',
    // The second click of a double click lands on the pin of the first.
    onClick: (pointer) => pinAt(pointer) < 0 && drop(positionOf(pointer)),
    onPress: (pointer) => (held.current = pinAt(pointer)) >= 0,
    onMove: (pointer) => held.current >= 0 && move(positionOf(pointer), held.current),
    onRelease: () => (held.current = -1),
  };
}
