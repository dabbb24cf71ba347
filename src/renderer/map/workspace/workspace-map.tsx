import { useMemo, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import type { View } from '../../../contract/map-state';
import { groupBy } from '../../../domain/arrays';
import type { Box } from '../../../domain/geometry/types';
import { useLayerData } from '../../api/layer-cache';
import { featuresOf } from '../../api/layer-data';
import { type Hit, LayeredMap } from '../layered-map';
import { highlight } from '../paint';
import { useRegistry } from '../registry';
import type { ShownLayer } from '../shown-layers';
import { useWorkspace } from './context';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

/** Several records that were sent together are all marked, and not only the one being read. */
function useSentMarks() {
  const [{ layers }, { candidates, areSent }] = [useRegistry(), useWorkspaceState()];
  const calls = useMemo(() => {
    const byLayer = groupBy(
      areSent && candidates.length > 1 ? candidates : [],
      (pick) => pick.layerId,
    );
    return layers.flatMap(({ id, route }) => {
      const ids = byLayer.get(id)?.map((pick) => pick.id);
      return ids && route.query ? [{ route, search: { ids: ids.join() } }] : [];
    });
  }, [layers, candidates, areSent]);
  const data = useLayerData(calls);
  return useMemo(() => {
    const features = data.flatMap((each) => (each ? featuresOf(each) : []));
    return features.length > 0 ? highlight('sent', features) : [];
  }, [data]);
}

interface Props {
  shown: ShownLayer[];
  destination: Box | View | null;
  /** Outside a create mode, a click selects. */
  canSelect: boolean;
}

export function WorkspaceMap({ shown, destination, canSelect }: Props) {
  const [dispatch, { companions }, { slot, fit }] = [useDispatch(), useRegistry(), useWorkspace()];
  const { view, satellite, tab } = useWorkspaceState();
  const tool = useSyncExternalStore(slot.subscribe, slot.get);
  const marks = useSentMarks();
  const sent = tab === 'details' ? marks : [];
  const pick = (hits: Hit[]) => {
    const picks = hits.map(({ layer, id }) => ({ layerId: layer.id, id }));
    if (tool.onPick) tool.onPick(picks);
    else dispatch(workspaceActions.picked({ picks }));
  };
  return (
    <LayeredMap
      shown={shown}
      view={view}
      satellite={satellite}
      fit={destination}
      tool={{ ...tool, layers: [...sent, ...(tool.layers ?? [])] }}
      isFaint={sent.length > 0 || Boolean(tool.onClick ?? tool.fadesCrowds)}
      inside={companions.map(({ id, Component }) => (
        <Component key={id} />
      ))}
      onView={(next) => dispatch(workspaceActions.changed({ view: next }))}
      onPick={canSelect || tool.onPick ? pick : undefined}
      onZoomTo={fit}
    />
  );
}
