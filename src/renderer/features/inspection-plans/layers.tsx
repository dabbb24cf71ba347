import { IconHistory } from '@tabler/icons-react';
import {
  type InspectionPlan,
  inspectionParcelsApi,
  inspectionPlanList,
  inspectionPlansApi,
  propertyAccessList,
} from '../../../contract/inspection-plans';
import {
  PARCEL_PROGRESS_LABELS,
  type ParcelProgress,
} from '../../../domain/rules/inspection-plans';
import { showsParcels as enabled } from '../../../domain/rules/parcels';
import { shapes } from '../../map/layer';
import { faded } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DetailsPanel } from '../../map/workspace/panels';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { NoticeButton } from '../notices/notice-button';
import { propertyFacts } from '../parcels/parcel-details';
import { usePlanFilters } from './plan-lists';
import { AccessButton, ExcelButton, InspectionBadge, ProgressBadge } from './plan-parts';

const OUTLINE = '#862e9c';

/** Those that still need a visit are dashed, so that colour is not all that tells them apart. */
const LOOKS: Record<ParcelProgress, { line: string; dashed?: boolean }> = {
  notVisited: { line: '#868e96', dashed: true },
  toReturn: { line: '#e67700', dashed: true },
  noAccess: { line: '#c92a2a' },
  inspected: { line: '#2b8a3e' },
};
const lookOf = (progress: ParcelProgress) => ({
  ...LOOKS[progress],
  fill: faded(LOOKS[progress].line, 0.3),
});

const planFacts = (plan: Omit<InspectionPlan, 'geometry' | 'memberIds'>) => ({
  Plan: <LinkTo to={paths.inspectionPlan(plan.id)}>{`${plan.name} (ID ${plan.id})`}</LinkTo>,
  'SR ID': plan.serviceRequestId && (
    <LinkTo to={paths.serviceRequest(plan.serviceRequestId)}>{plan.serviceRequestId}</LinkTo>
  ),
  Team: plan.team,
  Inspected: `${plan.inspectedCount} of ${plan.parcelCount}`,
});

const PlanDetails = ({ id }: { id: number }) => (
  <WithRecord route={inspectionPlansApi.get} id={id}>
    {(plan) => (
      <DetailsPanel
        name={plan.name}
        geometry={plan.geometry}
        badges={<InspectionBadge status={plan.status} />}
        actions={
          <>
            <OpenFromMap to={paths.inspectionPlan(id)} />
            <ExcelButton plan={plan} />
          </>
        }
      >
        <Facts items={{ ...planFacts(plan), Notes: plan.notes }} />
      </DetailsPanel>
    )}
  </WithRecord>
);

const ParcelDetails = ({ id }: { id: number }) => (
  <WithRecord route={inspectionParcelsApi.get} id={id}>
    {({ plan, ...parcel }) => (
      <DetailsPanel
        name={parcel.name}
        geometry={parcel.geometry}
        badges={
          <>
            <ProgressBadge status={parcel.progress} />
            <InspectionBadge status={plan.status} />
          </>
        }
        actions={
          <>
            <AccessButton plan={plan} parcelId={id} />
            <ActionButton
              needs={propertyAccessList.page}
              icon={IconHistory}
              to={paths.propertyAccesses(id)}
            >
              History
            </ActionButton>
            <ExcelButton plan={plan} />
            <NoticeButton siteId={null} inspectionParcelId={id} />
          </>
        }
      >
        <Facts items={{ ID: id, ...propertyFacts(parcel), ...planFacts(plan) }} />
      </DetailsPanel>
    )}
  </WithRecord>
);

export const LAYERS = [
  defineLayer({
    id: 'inspectionPlans',
    title: 'Inspection plans',
    group: 'Parcels',
    noun: 'Inspection plan',
    route: inspectionPlansApi.layer,
    enabled,
    height: 24,
    pickRank: 27,
    sent: { as: 'pip' },
    search: { list: inspectionPlanList, useFilters: usePlanFilters },
    legend: [{ label: 'Inspection plan', shape: 'area', line: OUTLINE }],
    draw: (features) => [shapes('inspection-plans', features, { line: OUTLINE, width: 2 })],
    Details: PlanDetails,
  }),
  defineLayer({
    id: 'inspectionParcels',
    title: 'Parcels to inspect',
    group: 'Parcels',
    noun: 'Parcel to inspect',
    route: inspectionParcelsApi.layer,
    enabled,
    inViewFrom: 14,
    height: 23,
    pickRank: 26,
    sent: { as: 'pipparcel' },
    legend: (Object.keys(LOOKS) as ParcelProgress[]).map((progress) => ({
      label: PARCEL_PROGRESS_LABELS[progress],
      shape: 'area',
      ...lookOf(progress),
      counts: (parcel: { progress: ParcelProgress }) => parcel.progress === progress,
    })),
    draw: (features) => [
      shapes('inspection-parcels', features, ({ properties }) => lookOf(properties.progress)),
    ],
    Details: ParcelDetails,
  }),
];
