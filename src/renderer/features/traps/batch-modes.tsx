import { Button, CloseButton, Text } from '@mantine/core';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { uncollectedLayer } from '../../../contract/readings';
import { siteRecordsApi, type Site } from '../../../contract/site-records';
import type { Point } from '../../../domain/geometry/types';
import { whyNotTrapAt } from '../../../domain/rules/traps';
import { useSend } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { useLookups } from '../../api/session';
import { highlight } from '../../map/paint';
import { useMapTool } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { RelatedRow } from '../../ui/facts';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { paths } from '../../ui/paths';
import { useAttempt } from '../../ui/use-attempt';

interface Chosen {
  id: number;
  name: string;
  geometry: Point;
}

type Picks = { layerId: string; id: number }[];

interface Props {
  verb: 'place' | 'collect';
  /** What a click adds. It fails with the reason if that is nothing. */
  find: (picks: Picks) => Promise<Chosen[]> | Chosen[];
  next: (ids: number[]) => string;
  /** Offered together, for a round that takes in every trap that is out. */
  all?: Chosen[];
}

function Round({ verb, find, next, all = [] }: Props) {
  const [navigate, { attempt, fault }] = [useNavigate(), useAttempt()];
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const add = async (picks: Picks) => {
    const found = await find(picks);
    const isNew = (list: Chosen[]) => (one: Chosen) => !list.some(({ id }) => id === one.id);
    if (!found.some(isNew(chosen)))
      throw new Error('This site is already selected to current list');
    setChosen((before) => [...before, ...found.filter(isNew(before))]);
  };
  useMapTool({
    layers: useMemo(() => highlight('round', chosen), [chosen]),
    onPick: (picks) => void attempt(() => add(picks)),
  });
  const finish = () => {
    if (chosen.length === 0)
      throw new Error(`Please associate at least one site to batch trap ${verb} process`);
    return navigate(next(chosen.map(({ id }) => id)), { state: CARRIED });
  };
  return (
    <ModePanel
      title={`Batch trap ${verb}`}
      hasWork={chosen.length > 0}
      complaint={fault}
      actions={<Button onClick={() => void attempt(finish)}>Finish</Button>}
    >
      <Text>Please click on any site to {verb} trap.</Text>
      {all.length > chosen.length && (
        <Button variant="default" flex="none" onClick={() => setChosen(all)}>
          Add all {all.length} that are out
        </Button>
      )}
      <div>
        {chosen.map(({ id, name }) => (
          <RelatedRow key={id} name={name}>
            <CloseButton
              aria-label={`Remove ${name}`}
              onClick={() => setChosen(chosen.filter((other) => other.id !== id))}
            />
          </RelatedRow>
        ))}
      </div>
    </ModePanel>
  );
}

const SITE_LAYERS = ['sites', 'obstructions', 'siteLines', 'trapCounts'];

function useSiteUnder() {
  const [send, { siteTypes }, traps] = [useSend(), useLookups(), useFeatures(uncollectedLayer)];
  return async (picks: Picks): Promise<Site> => {
    const trapId = picks.find(({ layerId }) => layerId === 'traps')?.id;
    const id =
      picks.find(({ layerId }) => SITE_LAYERS.includes(layerId))?.id ??
      traps.find((trap) => trap.id === trapId)?.properties.siteId;
    if (!id) throw new Error('There is no site there.');
    const site = await send(siteRecordsApi.get, { params: { id } });
    const isAlert = siteTypes.some((type) => type.id === site.siteTypeId && type.isAlert);
    const blocker = whyNotTrapAt({ isAlert });
    if (blocker) throw new Error(blocker);
    return site;
  };
}

export function BatchPlace() {
  const siteUnder = useSiteUnder();
  const find = async (picks: Picks): Promise<Chosen[]> => {
    const { id, name, position } = await siteUnder(picks);
    return [{ id, name, geometry: { type: 'Point', coordinates: position } }];
  };
  return <Round verb="place" find={find} next={paths.placeTraps} />;
}

export function BatchCollect() {
  const siteUnder = useSiteUnder();
  const out = useFeatures(uncollectedLayer).map(({ id, geometry, properties }) => ({
    ...properties,
    id,
    geometry: geometry as Point,
  }));
  const find = async (picks: Picks) => {
    const site = await siteUnder(picks);
    const own = out.filter(({ siteId }) => siteId === site.id);
    if (own.length === 0) throw new Error(`No trap is out at ${site.name}.`);
    return own;
  };
  return <Round verb="collect" find={find} next={paths.collectTraps} all={out} />;
}
