import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { blocksApi } from '../../../contract/blocks';
import { intersection } from '../../../domain/geometry/clip';
import { multiPolygon } from '../../../domain/geometry/parts';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { LEAVES_PARENT, reachesBeyond } from '../../../domain/rules/blocks';
import { useApi } from '../../api/hooks';
import { highlight } from '../../map/paint';
import { useSketch } from '../../map/sketch/use-sketch';
import { Failure } from '../../ui/states';

interface Options {
  value: MultiPolygon | null;
  onChange: (value: MultiPolygon | null) => void;
  parentId: number | null;
  isLocked?: boolean;
}

/** A block's drawing. A child's is held to its parent, with an offer to trim what sticks out. */
export function useBlockSketch({ value, onChange, parentId, isLocked }: Options) {
  const sketch = useSketch('MultiPolygon', value, onChange, isLocked);
  const parent = useApi(blocksApi.get, parentId ? { params: { id: parentId } } : null).current;
  const within = parent?.geometry.coordinates;
  const isValid = value !== null && sketch.faults.length === 0;
  const sticksOut = useMemo(
    () => isValid && within && reachesBeyond(value.coordinates, within),
    [isValid, value, within],
  );
  const trim = () => {
    const inside = intersection(value?.coordinates ?? [], within);
    sketch.replace(inside.length > 0 ? multiPolygon(inside) : null);
  };
  return {
    ...sketch,
    parent,
    parentLayers: parent ? highlight('parent', parent.geometry) : [],
    blocker: sketch.blocker ?? (sticksOut ? LEAVES_PARENT : null),
    parentNotice: sticksOut && (
      <Failure>
        {LEAVES_PARENT}
        <Button variant="default" display="block" mt="xs" onClick={trim}>
          Trim it to the parent
        </Button>
      </Failure>
    ),
  };
}
