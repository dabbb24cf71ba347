import { useSearchParams } from 'react-router';
import { type Plan, plansApi } from '../../../contract/plans';
import { type Treatment, treatmentChoicesApi, treatmentsApi } from '../../../contract/treatments';
import { formatCents } from '../../../domain/money';
import { formatQuantity } from '../../../domain/stock/quantity';
import { round } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { Facts } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { idsIn, paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import type { OperationForm, Setting, ValuesOf } from '../operations/operation-form';
import { NO_PRODUCT } from './product-rows';
import { TreatmentFields } from './treatment-fields';

/** Whatever the site, the activity, the inspection just made or the plan already say. */
function useStart({ site, activity }: Setting): Partial<ValuesOf<typeof treatmentsApi>> {
  const [planId] = idsIn(useSearchParams()[0].get('planId'));
  const plan = useApi(plansApi.get, planId && activity ? { params: { id: planId } } : null).data;
  const { places = [], materials = [] } = useApi(treatmentChoicesApi.get, {}).data ?? {};
  const vehicle = places.find(({ vehicleId }) => vehicleId && vehicleId === activity?.vehicleId);
  const { today, dayOf } = useDates();
  const last = site?.lastAction;
  const isJustInspected = last?.kind === 'larvalInspection' && dayOf(last.startedAt) === today();
  const acres = plan?.acres ?? site?.acres;
  const material = materials.find(({ id }) => id === plan?.materialId);
  return {
    planId: planId ?? null,
    acres: acres ? round(acres, 4) : null,
    applicatorId: activity?.userId ?? null,
    stockPlaceId: (vehicle ?? places.find(({ isMine, active }) => isMine && active))?.id ?? null,
    method: plan?.method ?? null,
    equipmentId: plan?.equipmentId ?? null,
    products: [
      { ...NO_PRODUCT, materialId: material?.id ?? null, unitId: material?.unitId ?? null },
    ],
    ...(plan?.applicator && applicatorOfPlan(plan)),
    ...(plan?.usesOwnProduct && { stockPlaceId: null }),
    ...(isJustInspected && { target: 'Mosquito larvae', justification: last.summary }),
  };
}

function Outcome({ record }: { record: Treatment }) {
  const { day } = useDates();
  const { planId, licenceExpiresOn: expiry } = record;
  return (
    <>
      <Warnings items={record.warnings} />
      <SmallTable
        label="As applied"
        rows={record.products}
        columns={[
          { label: 'As applied', cell: (one) => one.material },
          { label: 'EPA number', cell: (one) => one.epaNumber },
          { label: 'Lot', cell: (one) => one.lot },
          {
            label: 'Amount',
            cell: (one) =>
              one.quantity === null ? 'Unknown' : formatQuantity(one.quantity, one.unit),
            isFigure: true,
          },
          {
            label: 'Rate',
            cell: (one) =>
              one.rate === null
                ? 'Unknown'
                : formatQuantity(round(one.rate, 3), `${one.label.unit}/ac`),
            isFigure: true,
          },
          {
            label: 'Cost',
            cell: (one) => one.costCents !== null && formatCents(one.costCents),
            isFigure: true,
          },
        ]}
      />
      <Facts
        items={{
          Plan: planId && <LinkTo to={paths.plan(planId)}>{record.plan}</LinkTo>,
          Licence: [record.licenceNumber, expiry && `until ${day(expiry)}`]
            .filter(Boolean)
            .join(', '),
          'Residual until': record.residualUntil && day(record.residualUntil),
          Reinspection: record.reinspectOn && day(record.reinspectOn),
        }}
      />
    </>
  );
}

export const treatmentForm: OperationForm<typeof treatmentsApi> = {
  api: treatmentsApi,
  useStart,
  Fields: TreatmentFields,
  Outcome,
  reinspectionHint: "If empty, when a larvicide's residual ends.",
  // A warning must be read, so it opens the record instead of going back.
  next: (saved) => (saved.warnings.length > 0 ? paths.operation(saved) : null),
};

/** A contractor's own product must not be drawn from the district's stock. */
export const applicatorOfPlan = ({
  applicatorId,
  applicator,
  licenceNumber,
  usesOwnProduct,
}: Plan) => ({
  applicatorId,
  applicator: applicatorId ? '' : applicator,
  licenceNumber: applicatorId ? '' : licenceNumber,
  usesOwnProduct,
});
