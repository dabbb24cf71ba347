import { Badge } from '@mantine/core';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router';
import { exportList } from '../../../contract/exports';
import { type Plan, plansApi } from '../../../contract/plans';
import { isOpenPlan, METHOD_LABELS, TREATMENT_KIND_LABELS } from '../../../domain/rules/plans';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatAcres, formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { routeHighlight } from '../../map/paint';
import { DetailsPanel } from '../../map/workspace/panels';
import { workspaceActions } from '../../map/workspace/workspace-slice';
import { Facts, RelatedRow } from '../../ui/facts';
import { History } from '../../ui/history';
import { OpenFromMap, ShowOnMap } from '../../ui/map-links';
import { Page, Scroll, Section, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { RecordTabs } from '../../ui/record-tabs';
import { Warnings } from '../../ui/states';
import { PlanBadge } from '../../ui/status';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { OutdatedFile } from '../exports/outdated-file';
import { BreachBadge } from '../missions/coverage-panel';
import { CheckTab, SafetyBadges } from '../spray-checks/check-tab';
import { NoticesTab } from '../spray-notices/notices-tab';
import { PlanActions } from './plan-actions';
import { usePlanEditor } from './use-plan-editor';

const PARENT = { label: 'Treatment plans', to: paths.plans };

const PlanBadges = ({ plan }: { plan: Plan }) => (
  <>
    <PlanBadge status={plan.status} />
    <SafetyBadges plan={plan} />
    <BreachBadge plan={plan} />
  </>
);

function PlanRelations({ plan }: { plan: Plan }) {
  const { dateTime } = useDates();
  const files = useApi(
    exportList.page,
    useCan()(exportList.page) ? { query: { planId: String(plan.id) } } : null,
  ).current;
  return (
    <>
      <Facts
        items={{
          ID: plan.id,
          Area: formatAcres(plan.acres),
          Activity: `${TREATMENT_KIND_LABELS[plan.kind]} · ${METHOD_LABELS[plan.method]}`,
          Product: plan.material,
          Rate: plan.rate && formatQuantity(plan.rate, `${plan.rateUnit} an acre`),
          Needed: plan.rate && `${formatNumber(plan.rate * plan.acres, 1)} ${plan.rateUnit}`,
          Equipment: plan.equipment,
          Scheduled: plan.scheduledAt ? dateTime(plan.scheduledAt) : 'Not yet',
          'Status note': plan.statusReason,
          Applicator: plan.applicator,
          Public: plan.isPublic ? 'Yes' : 'No',
          'Created by': plan.createdBy,
        }}
      />
      <Section title="Blocks">
        {plan.blocks.map(({ id, name, acres, treated }) => (
          <RelatedRow key={id} name={name} to={paths.site(id)}>
            {treated && <Badge color="green">Treated</Badge>}
            {/* A block may have been redrawn since its plan closed. */}
            {isOpenPlan(plan.status) && formatAcres(acres)}
          </RelatedRow>
        ))}
      </Section>
      <Section title="Routes">
        {plan.routes.map(({ id, name, miles }) => (
          <RelatedRow key={id} name={name} to={paths.site(id)}>
            {formatNumber(miles, 2)} mi
          </RelatedRow>
        ))}
      </Section>
      {files && (
        <Section title="Exported files" empty="None yet.">
          {files.items.map(({ id, fileName, createdAt }) => (
            <RelatedRow key={id} name={fileName} to={paths.export(id)}>
              {dateTime(createdAt)}
            </RelatedRow>
          ))}
        </Section>
      )}
    </>
  );
}

export function PlanDetails({ id }: { id: number }) {
  const dispatch = useDispatch();
  return (
    <WithRecord route={plansApi.get} id={id}>
      {(plan) => (
        <DetailsPanel
          name={plan.name}
          geometry={plan.geometry}
          layers={routeHighlight('plan-routes', plan.routes)}
          badges={<PlanBadges plan={plan} />}
          actions={
            <>
              <PlanActions
                plan={plan}
                onDeleted={() => dispatch(workspaceActions.picked({ picks: [] }))}
              />
              <OpenFromMap to={paths.plan(id)} />
            </>
          }
        >
          <OutdatedFile plan={plan} />
          <Warnings items={plan.warnings} />
          <PlanRelations plan={plan} />
        </DetailsPanel>
      )}
    </WithRecord>
  );
}

export function NewPlanScreen() {
  const { fields, map } = usePlanEditor();
  return (
    <Page title="Add treatment plan" parent={PARENT}>
      <Split map={map}>{fields}</Split>
    </Page>
  );
}

function PlanPage({ plan }: { plan: Plan }) {
  const navigate = useNavigate();
  const { fields, map } = usePlanEditor(plan);
  const actions = (
    <>
      <PlanActions plan={plan} onDeleted={() => void navigate(paths.plans, { replace: true })} />
      <ShowOnMap mode="treatmentplan_selected" ids={[plan.id]} />
    </>
  );
  return (
    <Page name={plan.name} parent={PARENT} badges={<PlanBadges plan={plan} />} actions={actions}>
      <Split map={map}>
        <RecordTabs
          tabs={[
            { label: 'Details', content: fields },
            {
              label: 'Blocks and files',
              content: (
                <Scroll>
                  <PlanRelations plan={plan} />
                </Scroll>
              ),
            },
            { label: 'Notices', content: <NoticesTab plan={plan} /> },
            { label: 'Check', content: <CheckTab plan={plan} /> },
            { label: 'History', content: <History route={plansApi.history} id={plan.id} /> },
          ]}
        />
      </Split>
    </Page>
  );
}

export const PlanScreen = () => (
  <WithRecord route={plansApi.get}>{(plan) => <PlanPage plan={plan} />}</WithRecord>
);
