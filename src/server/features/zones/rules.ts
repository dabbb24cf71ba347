import { sql } from 'kysely';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { quoted } from '../../../domain/text';
import { zonePlacer } from '../../../domain/zones';
import { invalidField } from '../../records/refusal';
import { validShape } from '../../records/valid-shape';
import type { MasterRules } from '../masters/operations';
import { askForRezoning } from '../settings/operations';
import { readSettings } from '../settings/queries';
import { readZoneShapes } from './queries';

export const zoneRules: MasterRules = {
  isListed: ({ SUB_ZONES }) => (SUB_ZONES ? sql`true` : sql`parent_id is null`),
  async check({ trx }, values, before) {
    const geometry = validShape(values.geometry as MultiPolygon, 'zone');
    const { parentId } = values;
    if (parentId === null) return { ...values, geometry };
    if (!(await readSettings(trx)).SUB_ZONES)
      throw invalidField('parentId', 'Sub zones are switched off in this district');
    const [parent] = await readZoneShapes(trx, parentId as number);
    const child = await trx
      .selectFrom('zones')
      .select('id')
      .where('parentId', '=', before?.id ?? 0)
      .executeTakeFirst();
    if (child) throw invalidField('parentId', 'A zone that has sub zones cannot be one itself');
    if (parent?.parentId !== null || parent.id === before?.id)
      throw invalidField('parentId', 'Please select another zone, which is not a sub zone');
    // Boundaries from different sources never match exactly, so sharing some ground is enough.
    if (!zonePlacer([parent])(geometry).zone)
      throw invalidField('geometry', `This lies outside ${quoted(parent.name)}.`);
    return { ...values, geometry };
  },
  async changed(write, { before, after }) {
    const placing = (zone: typeof after) =>
      JSON.stringify([zone?.geometry, zone?.parentId, zone?.active]);
    if (placing(before) !== placing(after)) await askForRezoning(write);
  },
};
