import { IconCalendarEvent } from '@tabler/icons-react';
import { planList, plansApi } from '../../../contract/plans';
import { OPEN_PLAN_STATUSES, PLAN_STATUS_LABELS } from '../../../domain/rules/plans';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { TREATED_LEGEND } from '../../map/treatment-map';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { BuildPlan } from './build-plan';
import { PLAN_FILTERS, PlanList } from './plan-list';
import { NewPlanScreen, PlanDetails, PlanScreen } from './plan-screens';
import { FROM_REQUESTS } from './use-starting-blocks';

const layer = defineLayer({
  id: 'plans',
  title: 'Treatment plans',
  group: 'Treatment',
  noun: 'Plan',
  route: plansApi.layer,
  height: 20,
  pickRank: 32,
  sent: { as: 'treatmentplan' },
  tagsOf: ({ status }) => [`plan:${status}`],
  choices: () =>
    OPEN_PLAN_STATUSES.map((status) => ({
      tag: `plan:${status}`,
      label: PLAN_STATUS_LABELS[status],
    })),
  search: { list: planList, useFilters: () => PLAN_FILTERS },
  legend: [{ ...TREATED_LEGEND, label: 'Treatment plan' }],
  draw: (features, { settings, isDark }) => [
    // Peach over the blocks' blue would be mud, so that is paled first, until it thins out itself.
    shapes('plans-ground', features, {
      fill: faded(
        isDark ? COLOURS.ink : COLOURS.white,
        Math.min(0.9, 1.5 * settings.MB_TREATMENTPLAN_BLOCK_FILL_OPACITY),
      ),
      thinsNear: true,
    }),
    shapes('plans', features, {
      fill: faded(COLOURS.planFill, settings.MB_TREATMENTPLAN_BLOCK_FILL_OPACITY),
      line: COLOURS.planLine,
      width: settings.MB_TREATMENTPLAN_BLOCK_LINE_WIDTH,
    }),
  ],
  Details: PlanDetails,
});

const [{ access }, adding] = [plansApi.get, plansApi.create.access];

export const plans: Feature = {
  screens: [
    { path: 'treatmentplan/viewtreatmentplan', access, Component: PlanList },
    {
      path: 'treatmentplan/addtreatmentplan',
      title: 'Add treatment plan',
      access: adding,
      Component: NewPlanScreen,
    },
    { path: 'treatmentplan/edittreatmentplan/:id', access, Component: PlanScreen },
  ],
  lists: [{ list: planList, entity: 'plan', linkTo: paths.plan }],
  menu: [
    {
      label: 'Plans',
      icon: IconCalendarEvent,
      to: paths.plans,
      section: 'Treatment',
      access,
    },
  ],
  layers: [layer],
  modes: [
    {
      id: 'plan',
      title: 'Create Treatment Plan',
      icon: IconCalendarEvent,
      access: adding,
      browse: { label: 'Browse', to: paths.plans },
      sentAs: ['siteblockfortp_selected', FROM_REQUESTS],
      Panel: BuildPlan,
    },
  ],
};
