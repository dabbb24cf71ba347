import { useMemo } from 'react';
import type { Point, Position } from '../../domain/geometry/types';

/** A position as a geometry that stays the same object, so that the map is not redrawn. */
export const usePoint = ([longitude, latitude]: Position) =>
  useMemo(
    (): Point => ({ type: 'Point', coordinates: [longitude, latitude] }),
    [longitude, latitude],
  );
