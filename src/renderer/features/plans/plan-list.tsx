import { Badge, Group } from '@mantine/core';
import { IconCalendarEvent, IconDownload, IconPlus } from '@tabler/icons-react';
import { exportsApi } from '../../../contract/exports';
import { planList, plansApi } from '../../../contract/plans';
import {
  METHOD_LABELS,
  PLAN_STATUS_LABELS,
  TREATMENT_KIND_LABELS,
  whyNotExportPlan,
} from '../../../domain/rules/plans';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { firstBlocker } from '../../ui/first-blocker';
import { labelFilter } from '../../ui/list/common-filters';
import type { FiltersOf } from '../../ui/list/filter';
import { RecordList } from '../../ui/list/record-list';
import { NEEDS_MAP, ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { PlanBadge } from '../../ui/status';
import { openExport } from '../exports/export-dialog';

export const PLAN_FILTERS: FiltersOf<typeof planList> = [
  labelFilter('statuses', 'Status', PLAN_STATUS_LABELS),
  labelFilter('kinds', 'Activity', TREATMENT_KIND_LABELS),
  labelFilter('methods', 'Method', METHOD_LABELS),
  { key: 'scheduledFrom', label: 'Scheduled from', type: 'date' },
  { key: 'scheduledTo', label: 'Scheduled to', type: 'date' },
  { key: 'isPublic', label: 'Public', type: 'flag' },
];

export function PlanList() {
  const start = useCan()(NEEDS_MAP) ? paths.onMap('plan', []) : paths.addPlan();
  return (
    <RecordList
      list={planList}
      filters={PLAN_FILTERS}
      cells={{
        name: { linkTo: ({ id }) => paths.plan(id) },
        status: {
          width: 180,
          render: ({ status, isStale }) => (
            <Group gap={4} wrap="nowrap">
              <PlanBadge status={status} />
              {isStale && <Badge color="red">Stale</Badge>}
            </Group>
          ),
        },
        kind: { width: 100 },
        method: { width: 100 },
        blockCount: { width: 90 },
      }}
      actions={
        <ActionButton primary needs={plansApi.create} icon={IconPlus} to={start}>
          Add plan
        </ActionButton>
      }
      bulk={(rows) => {
        const planIds = rows.map(({ id }) => id);
        return (
          <>
            <ActionButton
              primary
              needs={exportsApi.create}
              icon={IconDownload}
              blocker={firstBlocker(rows, whyNotExportPlan)}
              onClick={() => openExport({ planIds })}
            >
              Export
            </ActionButton>
            <ShowOnMap mode="treatmentplan_selected" ids={planIds} />
          </>
        );
      }}
      empty={{
        icon: IconCalendarEvent,
        title: 'No plans yet',
        hint: 'Choose Add plan, and pick approved blocks and routes on the map.',
      }}
    />
  );
}
