import { frozenLabel, type Product, type Treatment } from '../../../contract/treatments';
import { at, sum, unique } from '../../../domain/arrays';
import { amountOf } from '../../../domain/rules/treatments';
import { toMillionths } from '../../../domain/stock/quantity';
import { addDays } from '../../../domain/time';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import type { Write } from '../../records/write';
import { storing } from '../operations/details';
import {
  type EarlierScene,
  insertEarlierOperations,
  replaceEarlierOperation,
} from '../operations/earlier';
import { readConverter, readLabel } from '../materials/queries';

/** A treatment from another system. It draws no stock, and what its file does not say stays unknown. */
interface EarlierTreatment {
  scene: EarlierScene;
  application: Pick<
    Treatment,
    | 'method'
    | 'treatmentKind'
    | 'acres'
    | 'target'
    | 'justification'
    | 'windMph'
    | 'fahrenheit'
    | 'applicatorId'
    | 'applicator'
    | 'licenceNumber'
  >;
  products: (Pick<Product, 'materialId' | 'quantity' | 'unitId' | 'lot'> & {
    epaNumber: string | null;
  })[];
}

async function readMaterial(db: Db, id: number) {
  const { name: material, maker, epaNumber, ...figures } = await readLabel(db, id);
  return {
    named: { material, maker, epaNumber },
    label: frozenLabel.parse(figures),
    converter: await readConverter(db, id),
  };
}

async function rowsOf(db: Db, treatments: EarlierTreatment[]) {
  const ids = unique(
    treatments.flatMap(({ products }) => products.map(({ materialId }) => materialId)),
  );
  const materials: Awaited<ReturnType<typeof readMaterial>>[] = [];
  for (const id of ids) materials.push(await readMaterial(db, id));
  return treatments.map(({ scene, application, products }) => {
    const lines = products.map((line) => {
      const { named, label, converter } = at(materials, ids.indexOf(line.materialId));
      const inOwnUnit =
        line.quantity && line.quantity * (converter.factor(line.unitId, label.unitId) ?? 0);
      return {
        line: { ...line, ...named, epaNumber: line.epaNumber ?? named.epaNumber },
        label,
        inOwnUnit,
        unit: converter.symbolOf(line.unitId),
      };
    });
    const rateOf = (materialId: number) => {
      const amounts = lines
        .filter(({ line }) => line.materialId === materialId)
        .map(({ inOwnUnit }) => inOwnUnit);
      return application.acres && amounts.every((amount) => amount !== null)
        ? sum(amounts) / application.acres
        : null;
    };
    const residualDays = Math.max(...lines.map(({ label }) => label.residualDays ?? 0));
    return {
      operation: {
        ...scene,
        summary: lines.map(({ line, unit }) => amountOf({ ...line, unit })).join(', '),
      },
      treatment: {
        ...application,
        ...{ usesOwnProduct: false, offLabelReason: '', warnings: '[]', stockWarnings: '[]' },
        residualUntil: residualDays > 0 ? addDays(scene.day, residualDays) : null,
      },
      products: lines.map(({ line, label }) => ({
        ...line,
        quantity: line.quantity && toMillionths(line.quantity),
        rate: rateOf(line.materialId),
        // Today's label may not be the one that was in force.
        rateVerdict: 'unknown' as const,
        label: JSON.stringify(label),
      })),
    };
  });
}

export async function insertEarlierTreatments(
  write: Write,
  treatments: EarlierTreatment[],
): Promise<number[]> {
  const { trx } = write;
  const rows = await rowsOf(trx, treatments);
  const ids = await insertEarlierOperations(
    write,
    'treatment',
    rows.map(({ operation }) => operation),
  );
  await insertMany(
    trx,
    'treatments',
    rows.map(({ treatment }, index) => ({ ...treatment, operationId: at(ids, index) })),
  );
  await insertMany(
    trx,
    'treatmentProducts',
    rows.flatMap(({ products }, index) =>
      products.map((line) => ({ ...line, operationId: at(ids, index) })),
    ),
  );
  return ids;
}

export async function replaceEarlierTreatment(
  write: Write,
  operationId: number,
  given: EarlierTreatment,
): Promise<void> {
  const { trx } = write;
  const { operation, treatment, products } = at(await rowsOf(trx, [given]), 0);
  await replaceEarlierOperation(write, 'treatment', operationId, operation);
  await storing(trx, 'treatments', treatment)(operationId);
  await trx.deleteFrom('treatmentProducts').where('operationId', '=', operationId).execute();
  await insertMany(
    trx,
    'treatmentProducts',
    products.map((line) => ({ ...line, operationId })),
  );
}
