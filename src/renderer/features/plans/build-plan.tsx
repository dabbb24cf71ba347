import { Button, Progress, Text } from '@mantine/core';
import { useMemo, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { blocksApi } from '../../../contract/blocks';
import { routesApi } from '../../../contract/routes';
import { sum, toggled } from '../../../domain/arrays';
import { union } from '../../../domain/geometry/clip';
import { squareMetres } from '../../../domain/geometry/measure';
import { sameValue } from '../../../domain/merging';
import { whyNotPlanBlock } from '../../../domain/rules/blocks';
import { formatAcres, formatNumber, toAcres } from '../../../domain/units';
import { type FeatureOf, useFeatures } from '../../api/layer-cache';
import { useCan, useSettings } from '../../api/session';
import { featuresAt } from '../../map/hit-test';
import { highlight, routeHighlight } from '../../map/paint';
import type { ModeProps } from '../../map/registry';
import { useMapTool } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { Figures } from '../../ui/facts';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { paths, returningToMap } from '../../ui/paths';
import { Chosen, Offered, type Pickable } from './picker';
import { useSiteFinder } from './use-site-finder';
import { useStartingBlocks } from './use-starting-blocks';

type Step = 'blocks' | 'routes' | 'finish';
const STEP_TITLES = { blocks: 'Select blocks', routes: 'Select routes', finish: 'Finish' };

/** The three steps on the map: blocks, routes, and on to the plan's form. */
export function BuildPlan(started: ModeProps) {
  const [navigate, settings, can] = [useNavigate(), useSettings(), useCan()];
  const hasRoutes = settings.ROUTES && can(routesApi.layer);
  const steps: Step[] = hasRoutes ? ['blocks', 'routes', 'finish'] : ['blocks', 'finish'];
  const [blocks, routes] = [useFeatures(blocksApi.layer), useFeatures(routesApi.layer, hasRoutes)];
  const [blockFinder, routeFinder] = [useSiteFinder(blocks), useSiteFinder(routes)];
  const [step, setStep] = useState<Step>('blocks');
  const [blockIds, setBlockIds] = useState<number[]>([]);
  const [routeIds, setRouteIds] = useState<number[]>([]);
  const [complaint, setComplaint] = useState<string | null>(null);
  useStartingBlocks(started, setBlockIds);

  const chosenBlocks = useMemo(
    () => blocks.filter(({ id }) => blockIds.includes(id)),
    [blocks, blockIds],
  );
  const chosenRoutes = useMemo(
    () => routes.filter(({ id }) => routeIds.includes(id)),
    [routes, routeIds],
  );
  const acres = useMemo(
    () =>
      toAcres(squareMetres(union(chosenBlocks.flatMap(({ geometry }) => geometry.coordinates)))),
    [chosenBlocks],
  );
  const isLinked = ({ properties }: (typeof routes)[number]) =>
    properties.blockIds.some((id) => blockIds.includes(id));
  const asBlock = ({ id, properties }: FeatureOf<typeof blocksApi.layer>): Pickable => ({
    id,
    name: properties.name,
    figure: formatAcres(properties.acres),
    tag: properties.requestStatus === 'approved' ? 'Requested' : undefined,
    blocker: whyNotPlanBlock(properties, settings),
  });
  const asRoute = (route: (typeof routes)[number]): Pickable => ({
    id: route.id,
    name: route.properties.name,
    figure: `${formatNumber(route.properties.miles, 2)} mi`,
    tag: isLinked(route) ? 'Linked' : undefined,
  });

  const toggleIn =
    (ids: number[], set: (ids: number[]) => void) =>
    ({ id, name, blocker }: Pickable) => {
      const refused = blocker && !ids.includes(id);
      setComplaint(refused ? `${name}: ${blocker}` : null);
      if (!refused) set(toggled(ids, id));
    };
  const [toggleBlock, toggleRoute] = [
    toggleIn(blockIds, setBlockIds),
    toggleIn(routeIds, setRouteIds),
  ];
  useMapTool({
    layers: [
      ...highlight('plan-blocks', chosenBlocks),
      ...routeHighlight('plan-routes', chosenRoutes),
    ],
    onClick(pointer) {
      const under = featuresAt(blocks, pointer)
        .filter((block) => blockFinder.matches.includes(block))
        .map(asBlock);
      const block = under.find(({ blocker }) => !blocker) ?? under[0];
      const [route] = featuresAt(routes, pointer);
      if (step === 'blocks' && block) toggleBlock(block);
      if (step === 'routes' && route) toggleRoute(asRoute(route));
    },
  });

  const go = (by: number, fault: string | false = false) => {
    setComplaint(fault || null);
    if (!fault) setStep(steps[steps.indexOf(step) + by] ?? step);
  };
  const offeredIds = useRef<number[]>([]);
  const finishBlocks = () => {
    const linkedIds = routes.filter(isLinked).map(({ id }) => id);
    // Routes that were only offered follow the blocks. Those chosen by hand stay.
    if (routeIds.length === 0 || sameValue(routeIds, offeredIds.current)) setRouteIds(linkedIds);
    offeredIds.current = linkedIds;
    go(1, blockIds.length === 0 && 'Please select at least one block for treatment plan');
  };
  const ignoreRoutes = () => {
    setRouteIds([]);
    go(1);
  };
  const actions = (
    <>
      {step === 'blocks' && <Button onClick={finishBlocks}>Finish Block Selection</Button>}
      {step === 'routes' && (
        <Button
          onClick={() =>
            go(1, routeIds.length === 0 && 'Please select at least one route for treatment plan')
          }
        >
          Finish Route Selection
        </Button>
      )}
      {step === 'routes' && (
        <Button variant="default" onClick={ignoreRoutes}>
          Ignore Route
        </Button>
      )}
      {step === 'finish' && (
        <Button
          onClick={() =>
            void navigate(returningToMap(paths.addPlan(blockIds, routeIds)), { state: CARRIED })
          }
        >
          Finish
        </Button>
      )}
      {step !== 'blocks' && (
        <Button variant="default" onClick={() => go(-1)}>
          Back
        </Button>
      )}
    </>
  );
  const number = steps.indexOf(step) + 1;
  const miles = formatNumber(sum(chosenRoutes.map(({ properties }) => properties.miles)), 2);
  return (
    <ModePanel
      title="Create Treatment Plan"
      hasWork={blockIds.length > 0}
      complaint={complaint}
      actions={actions}
    >
      <div>
        <Text fw={600} mb={6}>
          Step {number} of {steps.length}: {STEP_TITLES[step]}
        </Text>
        <Progress size="xs" value={(100 * number) / steps.length} aria-label="Steps done" />
      </div>
      <Figures
        items={{
          Blocks: String(blockIds.length),
          'Total acres': formatNumber(acres, 3),
          ...(step !== 'blocks' && hasRoutes && { 'Route miles': miles }),
        }}
      />
      {step === 'blocks' && (
        <>
          <Chosen
            items={chosenBlocks.map(asBlock)}
            onToggle={toggleBlock}
            empty="Click or shift-click blocks on the map, or pick them below."
          />
          {blockFinder.fields}
          <Offered
            items={blockFinder.matches.filter(({ id }) => !blockIds.includes(id)).map(asBlock)}
            onToggle={toggleBlock}
          />
        </>
      )}
      {step === 'routes' && (
        <>
          <Chosen
            items={chosenRoutes.map(asRoute)}
            onToggle={toggleRoute}
            empty="Click routes on the map, pick them below, or go on without."
          />
          {routeFinder.fields}
          <Offered
            items={routeFinder.matches.filter(({ id }) => !routeIds.includes(id)).map(asRoute)}
            onToggle={toggleRoute}
          />
        </>
      )}
      {step === 'finish' && (
        <Text>
          Next, name the plan and choose its method. Exclusions are cut out there, so its acres may
          be fewer.
        </Text>
      )}
    </ModePanel>
  );
}
