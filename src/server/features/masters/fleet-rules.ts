import { quoted } from '../../../domain/text';
import { compares } from '../../db/conditions';
import { untyped } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import type { MasterRules } from './operations';

export const mountingRules: MasterRules = {
  async check({ trx }, values, before) {
    const other = await untyped(trx)
      .selectFrom('vehicleEquipment')
      .select('name')
      .where('equipmentId', '=', values.equipmentId)
      .where('id', '<>', before?.id ?? 0)
      .where('active', '=', true)
      .where((eb) => eb.or([eb('removedOn', 'is', null), eb('removedOn', '>', values.mountedOn)]))
      .where(compares('mountedOn', '<', values.removedOn ?? undefined))
      .executeTakeFirst();
    if (other)
      throw invalidField(
        'mountedOn',
        `That overlaps ${quoted(other.name as string)}. Enter when it was removed there first`,
      );
    return values;
  },
};
