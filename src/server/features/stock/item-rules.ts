import { invalidField } from '../../records/refusal';
import type { MasterRules } from '../masters/operations';
import { readConverter, readRates } from '../materials/queries';
import { checkEmpty } from './places';

export const itemRules: MasterRules = {
  /** A treatment gives amounts in the material's unit, which must convert to the item's. */
  async check({ trx }, values) {
    if (values.packageQuantity === 0)
      throw invalidField('packageQuantity', 'Please enter a number above 0');
    const materialId = values.materialId as number | null;
    if (materialId === null) return values;
    const { unitId } = await readRates(trx, materialId);
    const fault = (await readConverter(trx, materialId)).whyNot(values.unitId as number, unitId);
    if (fault) throw invalidField('unitId', fault);
    return values;
  },
  async changed({ trx }, { before, after }) {
    if (before?.active && after?.active === false) await checkEmpty(trx, 'stockLots.itemId', after);
  },
};
