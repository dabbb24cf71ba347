import type { Block } from '../../../contract/blocks';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { LEAVES_PARENT, reachesBeyond } from '../../../domain/rules/blocks';
import { quoted } from '../../../domain/text';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { readBlockShapes } from './queries';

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
