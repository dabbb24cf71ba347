import { Button, Menu, Text } from '@mantine/core';
import { IconCalculator, IconChevronDown, IconDownload } from '@tabler/icons-react';
import { useContext } from 'react';
import { useNavigate } from 'react-router';
import { calculatorApi } from '../../../contract/calculator';
import { exportsApi } from '../../../contract/exports';
import { type Plan, plansApi } from '../../../contract/plans';
import { evidencePacketApi } from '../../../contract/spray-papers';
import { treatmentsApi } from '../../../contract/treatments';
import {
  NEXT_PLAN_STATUSES,
  whyNotDeletePlan,
  whyNotExportPlan,
  whyNotMovePlan,
  whyNotPlanAgain,
} from '../../../domain/rules/plans';
import { whyNotTreatPlan } from '../../../domain/rules/treatments';
import type { Blocker } from '../../../domain/rules/verdict';
import { round } from '../../../domain/units';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { useCan, useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { paths } from '../../ui/paths';
import { toastError, toastSuccess } from '../../ui/toasts';
import { HeldBackContext, SAVE_FIRST } from '../../ui/unsaved';
import { openExport } from '../exports/export-dialog';
import { useClearance } from '../spray-checks/check-tab';
import { openStatusForm, STATUS_STEPS } from './status-dialog';

interface More {
  label: string;
  blocker: Blocker;
  onClick: () => void;
}

export function PlanActions({ plan, onDeleted }: { plan: Plan; onDeleted: () => void }) {
  const unsaved = useContext(HeldBackContext) ? SAVE_FIRST : null;
  const [send, navigate, can, settings] = [useSend(), useNavigate(), useCan(), useSettings()];
  const [next, ...others] = can(plansApi.setStatus) ? NEXT_PLAN_STATUSES[plan.status] : [];
  const clock = { now: new Date().toISOString(), timeZone: settings.TIME_ZONE };
  const uncleared = useClearance(plan);
  const idsOf = (records: { id: number }[]) => records.map(({ id }) => id);

  async function remove() {
    if (
      !(await confirm({
        message: `Delete ${plan.name}? Its requests go back to Approved.`,
        destroy: 'Delete',
      }))
    )
      return;
    await send(plansApi.remove, { params: plan, query: { version: String(plan.version) } });
    toastSuccess('The plan is deleted');
    onDeleted();
  }
  const more: More[] = others.map((status) => ({
    label: STATUS_STEPS[status].verb,
    blocker: whyNotMovePlan(plan, status, clock),
    onClick: () => openStatusForm(plan, status),
  }));
  if (can(treatmentsApi.create))
    more.push({
      label: 'Record treatment',
      blocker: whyNotTreatPlan(plan.status),
      onClick: () => void navigate(`${paths.addOperation('treatment', 0)}?planId=${plan.id}`),
    });
  if (can(treatmentsApi.get) && plan.status !== 'draft')
    more.push({
      label: 'Treatments recorded',
      blocker: null,
      onClick: () => void navigate(`${paths.treatments}?planId=${plan.id}`),
    });
  more.push({
    label: 'Print map',
    blocker: null,
    onClick: () => void navigate(paths.printMap([plan.id])),
  });
  if (can(evidencePacketApi.pdf))
    more.push({
      label: 'Evidence packet',
      blocker: null,
      onClick: () => void download(evidencePacketApi.pdf, { params: plan }).catch(toastError),
    });
  if (can(plansApi.create)) {
    const onClick = () => void navigate(paths.addPlan(idsOf(plan.blocks), idsOf(plan.routes)));
    more.push({
      label: 'Plan these blocks again',
      blocker: whyNotPlanAgain(plan, settings.SITE_WORKFLOW),
      onClick,
    });
  }
  if (can(plansApi.remove))
    more.push({
      label: 'Delete plan',
      blocker: whyNotDeletePlan(plan),
      onClick: () => void remove().catch(toastError),
    });

  return (
    <>
      <ActionButton
        primary
        needs={exportsApi.create}
        icon={IconDownload}
        blocker={whyNotExportPlan(plan)}
        onClick={() => openExport({ planIds: [plan.id] })}
      >
        Export
      </ActionButton>
      {next && (
        <ActionButton
          blocker={whyNotMovePlan(plan, next, clock) ?? (next === 'scheduled' ? uncleared : null)}
          onClick={() => openStatusForm(plan, next)}
        >
          {STATUS_STEPS[next].verb}
        </ActionButton>
      )}
      <ActionButton to={paths.asApplied(plan.id)}>As applied</ActionButton>
      <ActionButton
        needs={calculatorApi.calculate}
        icon={IconCalculator}
        to={paths.calculator({ areaTreated: round(plan.acres, 3), plan: plan.id })}
      >
        Calculate materials
      </ActionButton>
      {more.length > 0 && (
        <Menu position="bottom-end" width={260} withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button variant="default" rightSection={<IconChevronDown size={14} />}>
              More
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {more.map(({ label, onClick, blocker: own }) => {
              const blocker = own ?? unsaved;
              return (
                <Menu.Item key={label} disabled={blocker !== null} opacity={1} onClick={onClick}>
                  {label}
                  {blocker && (
                    <Text size="xs" c="dimmed">
                      {blocker}
                    </Text>
                  )}
                </Menu.Item>
              );
            })}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
}
