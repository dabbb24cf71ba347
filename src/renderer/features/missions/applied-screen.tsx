import { Text } from '@mantine/core';
import { IconFileUpload, IconPrinter, IconRoute } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { type AsApplied, missionsApi } from '../../../contract/missions';
import { type Plan, plansApi } from '../../../contract/plans';
import { whyNotAddMissionFile, whyNotFollowUp } from '../../../domain/rules/missions';
import { isOpenPlan, whyNotMovePlan } from '../../../domain/rules/plans';
import { useSend } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { shapes } from '../../map/layer';
import { COLOURS, faded } from '../../map/paint';
import type { ModeProps } from '../../map/registry';
import { roomyBox, SideMap } from '../../map/side-map';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { ActionButton } from '../../ui/action-button';
import { RelatedRow } from '../../ui/facts';
import { NEEDS_MAP, OpenFromMap } from '../../ui/map-links';
import { Page, Scroll, Section, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { RecordTabs } from '../../ui/record-tabs';
import { Empty } from '../../ui/states';
import { PlanBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { useIsDark } from '../../ui/theme-toggle';
import { WithRecord } from '../../ui/with-record';
import { useEfficacy } from '../efficacy/use-efficacy';
import { openStatusForm } from '../plans/status-dialog';
import { Amounts } from './amounts';
import { BlockCoverage, CoverageFigures } from './coverage-panel';
import { FilesPanel } from './files-panel';
import classes from './missions.module.css';
import { useMissionMap } from './use-mission-map';

export const MAP_MODE = 'treatmentplan_missionfile';
const EFFICACY_TAB = '3';

interface Props {
  plan: Plan;
  applied: AsApplied;
}

function AppliedActions({ plan, applied }: Props) {
  const [send, navigate, { TIME_ZONE: timeZone }] = [useSend(), useNavigate(), useSettings()];
  async function followUp() {
    const { id, name } = await send(missionsApi.followUp, { params: plan });
    toastSuccess(`${name} is drafted`);
    await navigate(paths.plan(id));
  }
  return (
    <>
      <ActionButton
        primary
        needs={missionsApi.add}
        icon={IconFileUpload}
        blocker={whyNotAddMissionFile(plan.status)}
        to={paths.addMissionFile(plan.id)}
      >
        Add mission file
      </ActionButton>
      {isOpenPlan(plan.status) && (
        <ActionButton
          needs={plansApi.setStatus}
          blocker={whyNotMovePlan(plan, 'completed', { now: new Date().toISOString(), timeZone })}
          onClick={() => openStatusForm(plan, 'completed')}
        >
          Complete
        </ActionButton>
      )}
      <ActionButton
        needs={missionsApi.followUp}
        blocker={whyNotFollowUp(applied)}
        onClick={followUp}
      >
        Plan the gaps
      </ActionButton>
      <ActionButton icon={IconPrinter} to={paths.printMap([plan.id])}>
        Print map
      </ActionButton>
      <ActionButton needs={NEEDS_MAP} to={paths.onMap(MAP_MODE, [plan.id])}>
        Show on map
      </ActionButton>
    </>
  );
}

const NO_LOG =
  'Add the log of each sortie or truck-night to see what was sprayed. A plan can also be completed without one.';

function AppliedPage({ plan, applied }: Props) {
  const [params, setParams] = useSearchParams();
  const tab = params.get('tab') ?? '1';
  const [mission, efficacy] = [
    useMissionMap(plan, applied),
    useEfficacy(plan, tab === EFFICACY_TAB),
  ];
  const { analysis, followUps, follows } = applied;
  const related = (title: string, plans: typeof followUps) => (
    <Section title={title}>
      {plans.map(({ id, name, status }) => (
        <RelatedRow key={id} name={name} to={paths.plan(id)}>
          <PlanBadge status={status} />
        </RelatedRow>
      ))}
    </Section>
  );
  const coverage = (
    <Scroll>
      {analysis ? (
        <CoverageFigures analysis={analysis} tickOf={mission.tickOf} />
      ) : (
        <div>
          <Empty icon={IconRoute} title="No log yet">
            {NO_LOG}
          </Empty>
        </div>
      )}
      <Amounts {...applied} />
      {analysis && <BlockCoverage plan={plan} analysis={analysis} />}
      {related('Follow-up', followUps)}
      {related('Fills the gaps of', follows ? [follows] : [])}
    </Scroll>
  );
  const isEfficacy = tab === EFFICACY_TAB;
  const map = (
    <SideMap
      tool={isEfficacy ? { layers: efficacy.layers } : mission.tool}
      focus={isEfficacy ? efficacy.focus : mission.focus}
      without={analysis && !isEfficacy ? 'overlays' : undefined}
    >
      {isEfficacy && efficacy.legend}
      {!isEfficacy && mission.controls && <div className={classes.bar}>{mission.controls}</div>}
    </SideMap>
  );
  return (
    <Page
      title="As applied"
      parent={{ label: plan.name, to: paths.plan(plan.id) }}
      badges={<PlanBadge status={plan.status} />}
      actions={<AppliedActions plan={plan} applied={applied} />}
    >
      <Split map={map}>
        {!isEfficacy && mission.point && (
          <div className={classes.picked} tabIndex={0}>
            {mission.point}
          </div>
        )}
        <RecordTabs
          value={tab}
          onChange={(next) => setParams({ tab: next }, { replace: true })}
          tabs={[
            { label: 'Coverage', content: coverage },
            {
              label: 'Files',
              content: (
                <Scroll>
                  <FilesPanel plan={plan} applied={applied} />
                </Scroll>
              ),
            },
            { label: 'Did it work?', content: efficacy.panel },
          ]}
        />
      </Split>
    </Page>
  );
}

function WithApplied({ id, children }: { id?: number; children: (props: Props) => ReactNode }) {
  return (
    <WithRecord route={plansApi.get} id={id}>
      {(plan) => (
        <WithRecord route={missionsApi.asApplied} id={plan.id}>
          {(applied) => children({ plan, applied })}
        </WithRecord>
      )}
    </WithRecord>
  );
}

export const AppliedScreen = () => (
  <WithApplied>{(props) => <AppliedPage {...props} />}</WithApplied>
);

function OnWorkspace({ plan, applied }: Props) {
  const [{ tool, focus, controls, point, tickOf }, { fit }] = [
    useMissionMap(plan, applied),
    useWorkspace(),
  ];
  // The blocks' blue would muddy the colours of the coverage, so the ground is cleared first.
  const fill = faded(useIsDark() ? COLOURS.ink : COLOURS.white, 0.9);
  const cleared = shapes('applied-ground', applied.analysis?.outlines ?? plan.geometry, { fill });
  useMapTool({ ...tool, layers: [cleared, ...(tool.layers ?? [])] });
  useEffect(() => fit(roomyBox(focus)), [fit, focus]);
  return (
    <>
      <Text fw={600}>{plan.name}</Text>
      {controls}
      {point}
      {applied.analysis ? (
        <CoverageFigures analysis={applied.analysis} tickOf={tickOf} />
      ) : (
        <Text c="dimmed">{NO_LOG}</Text>
      )}
    </>
  );
}

export function MissionMode({ subjectIds: [id = 0] }: ModeProps) {
  return (
    <ModePanel title="Mission files" actions={id > 0 && <OpenFromMap to={paths.asApplied(id)} />}>
      <WithApplied id={id}>{(props) => <OnWorkspace {...props} />}</WithApplied>
    </ModePanel>
  );
}
