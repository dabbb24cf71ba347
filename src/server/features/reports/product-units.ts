import { converterFor } from '../../../domain/stock/conversion';
import type { Db } from '../../db/tables';
import { readUnitTable } from '../materials/queries';

/**
 * A product is reported in the unit that it is stocked in, so that a report and the ledger can be
 * read side by side. An amount that does not convert keeps its own unit.
 */
export async function readProductUnits(db: Db) {
  const table = await readUnitTable(db);
  const materials = await db
    .selectFrom('materials')
    .select(['id', 'name', 'poundsPerGallon', 'unitId'])
    .execute();
  const items = await db
    .selectFrom('inventoryItems')
    .select(['materialId', 'unitId'])
    .orderBy('id')
    .execute();
  const known = new Map(
    materials.map((material) => {
      const stocked = items.find(({ materialId }) => materialId === material.id);
      const unitIds = [...(stocked ? [stocked.unitId] : []), material.unitId];
      return [material.id, { ...material, unitIds, converter: converterFor(table, material) }];
    }),
  );
  const plain = converterFor(table, null);
  const converterOf = (materialId: number) => known.get(materialId)?.converter ?? plain;
  return {
    converterOf,
    nameOf: (materialId: number) => known.get(materialId)?.name ?? '',
    /** Takes and gives millionths. An amount that is not known stays so. */
    reported(used: { materialId: number; unitId: number | null; quantity: number | null }) {
      const { materialId, unitId, quantity } = used;
      const [converter, wanted] = [converterOf(materialId), known.get(materialId)?.unitIds ?? []];
      if (quantity === null || unitId === null)
        return { quantity: null, unit: converter.symbolOf(wanted[0] ?? 0) };
      const to = wanted.find((id) => !converter.whyNot(unitId, id)) ?? unitId;
      return { quantity: converter.exact(quantity, unitId, to), unit: converter.symbolOf(to) };
    },
  };
}
