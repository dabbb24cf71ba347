import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDoorEnter, IconFileSpreadsheet } from '@tabler/icons-react';
import {
  type InspectionPlan,
  inspectionPlansApi as api,
  propertyAccessApi,
} from '../../../contract/inspection-plans';
import {
  INSPECTION_PLAN_STATUS_LABELS,
  type InspectionPlanStatus,
  PARCEL_PROGRESS_LABELS,
  whyNotWorkPlan,
} from '../../../domain/rules/inspection-plans';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { paths } from '../../ui/paths';
import { badgeFor } from '../../ui/status';
import { toastError, toastSuccess } from '../../ui/toasts';

type Plan = Pick<InspectionPlan, 'id' | 'version' | 'status'>;

export const InspectionBadge = badgeFor(INSPECTION_PLAN_STATUS_LABELS);
export const ProgressBadge = badgeFor(PARCEL_PROGRESS_LABELS);

export const ExcelButton = ({ plan }: { plan: Plan }) => (
  <ActionButton
    needs={api.grid}
    icon={IconFileSpreadsheet}
    onClick={() => download(api.grid, { params: plan })}
  >
    Excel Download
  </ActionButton>
);

export const AccessButton = (props: { plan: Plan; parcelId: number }) => (
  <ActionButton
    primary
    needs={propertyAccessApi.create}
    icon={IconDoorEnter}
    blocker={whyNotWorkPlan(props.plan)}
    to={paths.addPropertyAccess(props.plan.id, props.parcelId)}
  >
    Property Access
  </ActionButton>
);

export function StatusMenu({ plan }: { plan: Plan }) {
  const send = useSend();
  if (!useCan()(api.setStatus)) return null;
  async function change(status: InspectionPlanStatus) {
    await send(api.setStatus, { params: plan, body: { status, version: plan.version } });
    toastSuccess(`The plan is ${INSPECTION_PLAN_STATUS_LABELS[status].toLowerCase()}`);
  }
  const others = Object.entries(INSPECTION_PLAN_STATUS_LABELS).filter(
    ([key]) => key !== plan.status,
  );
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={14} />}>
          Change status
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {others.map(([status, label]) => (
          <Menu.Item
            key={status}
            onClick={() => void change(status as InspectionPlanStatus).catch(toastError)}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
