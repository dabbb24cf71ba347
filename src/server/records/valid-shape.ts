import { multiPolygon } from '../../domain/geometry/parts';
import { findFaults, tidyRing } from '../../domain/geometry/repair';
import { wind } from '../../domain/geometry/rings';
import type { MultiPolygon } from '../../domain/geometry/types';
import { CROSSES_ITSELF, whyNotAreaSize } from '../../domain/rules/blocks';
import { invalidField } from './refusal';

/** A drawn shape is refused, never repaired: only its author knows what was meant. */
export function validShape({ coordinates }: MultiPolygon, noun = 'block'): MultiPolygon {
  const faults = findFaults(coordinates);
  if (faults.length > 0) throw invalidField('geometry', CROSSES_ITSELF, { faults });
  const polygons = coordinates.map((rings) => wind(rings.map(tidyRing), 'anticlockwise'));
  const blocker = whyNotAreaSize(polygons, noun);
  if (blocker) throw invalidField('geometry', blocker);
  return multiPolygon(polygons);
}
