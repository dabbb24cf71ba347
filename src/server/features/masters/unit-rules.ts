import { formatQuantity } from '../../../domain/stock/quantity';
import { untyped } from '../../db/tables';
import { enforce, invalidField } from '../../records/refusal';
import { readConverter, readUnitTable } from '../materials/queries';
import type { MasterRules } from './operations';

/** The conversions that every district starts with, which are definitions and come first by id. */
const LAST_STANDARD_ID = 8;
const DEFINING = ['fromUnitId', 'toUnitId', 'factor', 'materialId', 'active'];

function keepStandard(record: { id: number } | undefined): Promise<void> {
  if (record && record.id <= LAST_STANDARD_ID)
    enforce('This is a standard conversion, which the books depend on. It cannot be changed.');
  return Promise.resolve();
}

export const unitConversionRules: MasterRules = {
  deleting: (_, record) => keepStandard(record),
  changed: (_, { before, after }) =>
    keepStandard(DEFINING.some((key) => before?.[key] !== after?.[key]) ? before : undefined),
  async check({ trx }, values, before) {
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
    // Two ways between the same units must agree, or an amount would depend on the way taken.
    const others = await readUnitTable(trx, before?.id);
    const converter = await readConverter(trx, materialId as number | null, others);
    const [from, to] = [fromUnitId, toUnitId] as [number, number];
    const known = converter.factor(from, to);
    if (known !== null && Math.abs(known - (factor as number)) > 1e-6)
      throw invalidField(
        'factor',
        `Other conversions already make 1 ${converter.symbolOf(from)} ${formatQuantity(known, converter.symbolOf(to))}`,
      );
    return values;
  },
};
