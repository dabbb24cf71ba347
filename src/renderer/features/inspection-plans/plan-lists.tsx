import { Group, Text } from '@mantine/core';
import { IconDoorEnter, IconHomeCheck, IconPencil, IconPlus } from '@tabler/icons-react';
import {
  type InspectionParcel,
  inspectionParcelList,
  type InspectionPlan,
  inspectionPlanList,
  inspectionPlansApi,
  propertyAccessList,
} from '../../../contract/inspection-plans';
import { labelOptions } from '../../../domain/forms/fields';
import {
  INSPECTION_PLAN_STATUS_LABELS,
  PARCEL_PROGRESS_LABELS,
} from '../../../domain/rules/inspection-plans';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { NoticeButton } from '../notices/notice-button';
import { WHEN_CELL } from '../operations/operation-lists';
import { useWithheld } from '../parcels/parcel-list';
import {
  AccessButton,
  ExcelButton,
  InspectionBadge,
  ProgressBadge,
  StatusMenu,
} from './plan-parts';

const PARENT = { label: 'Parcel inspection plans', to: paths.inspectionPlans };

export function usePlanFilters() {
  const [statuses, users] = [labelOptions(INSPECTION_PLAN_STATUS_LABELS), useOptions('users')];
  return [
    { key: 'statuses', label: 'Status', type: 'choices', options: statuses } as const,
    { key: 'memberIds', label: 'Team member', type: 'choices', options: optionsOf(users) } as const,
  ];
}

export const PlanList = () => (
  <RecordList
    list={inspectionPlanList}
    actions={
      <ActionButton
        primary
        needs={inspectionPlansApi.create}
        icon={IconPlus}
        to={paths.addInspectionPlan}
      >
        Add plan
      </ActionButton>
    }
    filters={usePlanFilters()}
    cells={{
      name: { linkTo: ({ id }) => paths.inspectionPlan(id) },
      status: { width: 120, render: ({ status }) => <InspectionBadge status={status} /> },
    }}
    empty={{
      icon: IconHomeCheck,
      title: 'No inspection plans yet',
      hint: 'Draw an area, and its parcels become a door-to-door list for a team.',
    }}
  />
);

/** A plan's page is its parcels, street by street. */
export function PlanGrid({ plan }: { plan: InspectionPlan }) {
  const { day } = useDates();
  const facts = [
    `${plan.inspectedCount} of ${plan.parcelCount} inspected`,
    plan.team,
    plan.dueOn && `due ${day(plan.dueOn)}`,
    plan.serviceRequestId && `for SR ${plan.serviceRequestId}`,
    plan.notes,
  ];
  const progresses = labelOptions(PARCEL_PROGRESS_LABELS);
  return (
    <RecordList
      list={inspectionParcelList}
      name={plan.name}
      parent={PARENT}
      fixed={{ planId: String(plan.id) }}
      omit={useWithheld()}
      notice={
        <Group gap={10} wrap="nowrap">
          <InspectionBadge status={plan.status} />
          <Text c="dimmed">{facts.filter(Boolean).join(' · ')}</Text>
        </Group>
      }
      actions={
        <>
          <StatusMenu plan={plan} />
          <ExcelButton plan={plan} />
          <ActionButton icon={IconPencil} to={paths.editInspectionPlan(plan.id)}>
            Area and team
          </ActionButton>
          <ShowOnMap mode="pip_selected" ids={[plan.id]} />
        </>
      }
      filters={[{ key: 'progresses', label: 'Progress', type: 'choices', options: progresses }]}
      cells={{
        apn: { width: 130, linkTo: ({ id }) => paths.propertyAccesses(id) },
        address: { linkTo: ({ id }) => paths.propertyAccesses(id) },
        hasPool: { width: 60 },
        progress: { width: 120, render: ({ progress }) => <ProgressBadge status={progress} /> },
      }}
      empty={{ icon: IconHomeCheck, title: 'No parcels', hint: 'Draw its area again.' }}
    />
  );
}

export const AccessHistory = ({ parcel }: { parcel: InspectionParcel }) => (
  <RecordList
    list={propertyAccessList}
    name={parcel.name}
    parent={{ label: 'Parcel inspection plan', to: paths.inspectionPlan(parcel.planId) }}
    fixed={{ inspectionParcelId: String(parcel.id) }}
    notice={
      <Group gap={10}>
        <ProgressBadge status={parcel.progress} />
        <Text c="dimmed">
          {[`APN ${parcel.apn}`, parcel.owner, parcel.plan.name].filter(Boolean).join(' · ')}
        </Text>
      </Group>
    }
    actions={
      <>
        <AccessButton plan={parcel.plan} parcelId={parcel.id} />
        <NoticeButton siteId={null} inspectionParcelId={parcel.id} />
        <ShowOnMap mode="pipparcel_selected" ids={[parcel.id]} />
      </>
    }
    filters={[{ key: 'deleted', label: 'Deleted', type: 'flag' }]}
    cells={WHEN_CELL}
    empty={{
      icon: IconDoorEnter,
      title: 'Not visited yet',
      hint: 'Choose Property Access to record a knock on this door.',
    }}
  />
);
