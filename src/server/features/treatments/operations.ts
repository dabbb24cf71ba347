import { type Treatment, type TreatmentInput, treatmentsApi } from '../../../contract/treatments';
import { at, unique } from '../../../domain/arrays';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import { amountOf, isOffLabel, whyNotTreatPlan } from '../../../domain/rules/treatments';
import { toMillionths } from '../../../domain/stock/quantity';
import { addDays } from '../../../domain/time';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked, pickedName } from '../../records/options';
import { storing } from '../operations/details';
import type { KindFor, Scene } from '../operations/kind';
import { keepRecordedGround } from '../plans/treated-ground';
import { reverseDraws } from '../stock/treatment-use';
import { cautionsOf } from './cautions';
import { type Applied, drawProducts, weighProducts } from './products';
import { readTreatmentDetails } from './queries';

const AS_GIVEN = [
  'usesOwnProduct',
  'target',
  'acres',
  'windMph',
  'windFrom',
  'fahrenheit',
  'justification',
  'offLabelReason',
] as const;
const NAMED = ['plan', 'applicator', 'licenceNumber', 'equipment', 'stockPlace'] as const;
const PERSON = ['applicatorId', 'applicator', 'licenceNumber', 'licenceExpiresOn'] as const;

/** Staff are copied in with their licence as it stands, and a correction leaves that copy alone. */
async function applicatorOf(db: Db, input: TreatmentInput, scene: Scene, before?: Treatment) {
  if (input.applicatorId === null && (input.applicator || !scene.activity))
    return pickFields({ ...input, licenceExpiresOn: null }, PERSON);
  if (input.usesOwnProduct)
    throw invalidField('applicator', 'Please name the contractor whose product it was');
  const id = input.applicatorId ?? scene.userId;
  if (before?.applicatorId === id) return pickFields(before, PERSON);
  await checkPicked(db, 'users', 'applicatorId', [id], [scene.userId]);
  return db
    .selectFrom('users')
    .select(['id as applicatorId', 'name as applicator', 'licenceNumber', 'licenceExpiresOn'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

async function stockPlaceOf(db: Db, input: TreatmentInput, scene: Scene, before?: Treatment) {
  // Imported history has no activity, and its product never went through the ledger.
  if (input.usesOwnProduct || (!scene.activity && input.stockPlaceId === null)) return null;
  if (await pickedName(db, 'stockPlaces', 'stockPlaceId', input, before)) return input.stockPlaceId;
  const vehicle = await db
    .selectFrom('stockPlaces')
    .select('id')
    .where('vehicleId', '=', scene.activity?.vehicleId ?? 0)
    .executeTakeFirst();
  if (!vehicle) throw invalidField('stockPlaceId', 'Please select where the product came from');
  return vehicle.id;
}

async function planNameOf(db: Db, { planId }: TreatmentInput, before?: Treatment) {
  if (planId === null) return undefined;
  const plans = db.selectFrom('plans').select(['name', 'status']);
  const plan = await plans.where('id', '=', planId).executeTakeFirst();
  if (!plan) throw invalidField('planId', `There is no treatment plan ${planId}`);
  if (planId !== before?.planId) enforce(whyNotTreatPlan(plan.status));
  return plan.name;
}

const putBack = (write: Write, id: number, reason: string) =>
  reverseDraws(write, { entity: 'operation', id }, reason);

async function storeProducts({ trx }: Write, operationId: number, products: Applied[]) {
  await trx.deleteFrom('treatmentProducts').where('operationId', '=', operationId).execute();
  await insertMany(
    trx,
    'treatmentProducts',
    products.map(({ unit: _unit, rateReason: _reason, ...product }) => ({
      ...product,
      operationId,
      quantity: toMillionths(product.quantity),
      label: JSON.stringify(product.label),
    })),
  );
}

/** What decides the stock that a treatment draws. A correction that keeps it leaves the ledger be. */
const drawKey = (use: Pick<Treatment, 'stockPlaceId' | 'day'>, of: Treatment['products']) =>
  JSON.stringify([
    use.stockPlaceId,
    use.day,
    of.map(({ materialId, quantity, unitId, lotId }) => [materialId, quantity, unitId, lotId]),
  ]);

export const treatment: KindFor<typeof treatmentsApi> = {
  kind: 'treatment',
  input: treatmentsApi.input,
  readDetails: readTreatmentDetails,
  async prepare(write, input, scene, before) {
    const { trx } = write;
    const { site, day, startedAt } = scene;
    const plan = await planNameOf(trx, input, before);
    await pickedName(trx, 'equipment', 'equipmentId', input, before);
    await pickedName(trx, 'standardTreatments', 'standardTreatmentId', input, before);
    const products = await weighProducts(trx, input, before);
    const treatmentKind = at(products, 0).label.kind;
    const offLabel = products.find(({ rateVerdict }) => isOffLabel({ verdict: rateVerdict }));
    if (offLabel && !input.offLabelReason)
      throw invalidField(
        'offLabelReason',
        `${offLabel.rateReason} Correct the amount or the area, or say why it was so`,
      );
    if (treatmentKind === 'adulticide' && !input.justification)
      throw invalidField('justification', 'Please give the surveillance that justified it');
    const person = await applicatorOf(trx, input, scene, before);
    const stockPlaceId = await stockPlaceOf(trx, input, scene, before);
    const cautions = await cautionsOf(trx, { ...input, ...person }, products, scene, before?.id);
    const residualDays = Math.max(...products.map(({ label }) => label.residualDays ?? 0));

    async function takeStock(id: number) {
      const isSame =
        before && drawKey(before, before.products) === drawKey({ stockPlaceId, day }, products);
      if (isSame && stockPlaceId !== null) {
        const drawn = products.map((product, index) => ({
          ...product,
          ...pickFields(at(before.products, index), ['lot', 'costCents']),
        }));
        const stored = trx.selectFrom('treatments').select('stockWarnings');
        const { stockWarnings } = await stored
          .where('operationId', '=', id)
          .executeTakeFirstOrThrow();
        return { drawn, warnings: JSON.parse(stockWarnings) as string[] };
      }
      if (before) await putBack(write, id, 'The treatment was corrected.');
      if (stockPlaceId === null)
        return { drawn: products.map((product) => ({ ...product, lotId: null })), warnings: [] };
      const reference = `Treatment ${id}, ${site?.name ?? plan ?? `SR ${input.serviceRequestId}`}`;
      return drawProducts(write, products, {
        id,
        reference,
        placeId: stockPlaceId,
        usedAt: startedAt,
      });
    }

    return {
      summary: products.map(amountOf).join(', '),
      place: plan,
      reinspectDays: treatmentKind === 'larvicide' ? residualDays || site?.inspectionDays : null,
      async store(id) {
        const { drawn, warnings } = await takeStock(id);
        await storing(trx, 'treatments', {
          ...pickFields(input, [...AS_GIVEN, 'planId', 'method']),
          ...pickFields(input, ['standardTreatmentId', 'equipmentId']),
          ...person,
          treatmentKind,
          stockPlaceId,
          residualUntil: residualDays > 0 ? addDays(day, residualDays) : null,
          warnings: JSON.stringify(cautions),
          stockWarnings: JSON.stringify(unique(warnings)),
        })(id);
        await storeProducts(write, id, drawn);
        if (input.planId !== null && (input.planId !== before?.planId || day !== before.day))
          await keepRecordedGround(trx, input.planId, day);
      },
    };
  },
  snapshot: (record) => ({
    applied: record.products.map(amountOf),
    lots: record.products.flatMap(({ lot }) => lot || []),
    appliedBy: METHOD_LABELS[record.method],
    ...pickFields(record, [...NAMED, ...AS_GIVEN]),
  }),
  undo: (write, { id }, reason) => putBack(write, id, `The treatment was deleted: ${reason}`),
};
