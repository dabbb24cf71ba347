import { invalidField } from '../../records/refusal';
import { untyped } from './codec';
import type { MasterRules } from './operations';

export const unitConversionRules: MasterRules = {
  async check({ trx }, values) {
    const { fromUnitId, toUnitId, factor, materialId } = values;
    if (fromUnitId === toUnitId)
      throw invalidField('toUnitId', 'Please choose two different units');
    if (factor === 0) throw invalidField('factor', 'Please enter a number above 0');
    const units = await untyped(trx)
      .selectFrom('units')
      .select('measures')
      .where('id', 'in', [fromUnitId, toUnitId])
      .execute();
    const measures = units.map((unit) => unit.measures);
    if (measures.includes('weight') && measures.includes('volume')) {
      throw invalidField(
        'toUnitId',
        'Weight and volume convert only by a density. Enter it on the material',
      );
    }
    if (measures.includes('count') && materialId === null)
      throw invalidField('materialId', 'Please select the material that is packed this way');
    return values;
  },
};
