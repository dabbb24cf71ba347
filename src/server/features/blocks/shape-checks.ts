import type { Block } from '../../../contract/blocks';
import { multiPolygon } from '../../../domain/geometry/parts';
import { findFaults, tidyRing } from '../../../domain/geometry/repair';
import { wind } from '../../../domain/geometry/rings';
import type { MultiPolygon } from '../../../domain/geometry/types';
import {
  CROSSES_ITSELF,
  LEAVES_PARENT,
  reachesBeyond,
  whyNotAreaSize,
} from '../../../domain/rules/blocks';
import { quoted } from '../../../domain/text';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { readBlockShapes } from './queries';

/** A drawn shape is refused, never repaired: only its author knows what was meant. */
export function validShape({ coordinates }: MultiPolygon, noun = 'block'): MultiPolygon {
  const faults = findFaults(coordinates);
  if (faults.length > 0) throw invalidField('geometry', CROSSES_ITSELF, { faults });
  const polygons = coordinates.map((rings) => wind(rings.map(tidyRing), 'anticlockwise'));
  const blocker = whyNotAreaSize(polygons, noun);
  if (blocker) throw invalidField('geometry', blocker);
  return multiPolygon(polygons);
}

export async function checkFamily(
  db: Db,
  shape: MultiPolygon,
  { parentId, children }: Pick<Block, 'parentId' | 'children'>,
): Promise<void> {
  for (const parent of await readBlockShapes(db, { ids: parentId === null ? [] : [parentId] })) {
    if (reachesBeyond(shape.coordinates, parent.geometry.coordinates)) {
      throw invalidField('geometry', LEAVES_PARENT);
    }
  }
  for (const child of await readBlockShapes(db, { ids: children.map(({ id }) => id) })) {
    if (reachesBeyond(child.geometry.coordinates, shape.coordinates)) {
      throw invalidField(
        'geometry',
        `This would leave the child block ${quoted(child.name)} outside.`,
      );
    }
  }
}
