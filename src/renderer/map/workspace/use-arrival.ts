import { useCallback, useEffect, useEffectEvent, useRef } from 'react';
import { useDispatch } from 'react-redux';
import { useSearchParams } from 'react-router';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import type { Box } from '../../../domain/geometry/types';
import { idsIn } from '../../ui/paths';
import { useRegistry } from '../registry';
import { roomyBox } from '../side-map';
import type { LoadedLayer } from '../use-drawn-layers';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

/**
 * Acts on `?mode=…&ids=…` from another screen, and then clears it from the address. A mode starts;
 * a selection is made, and the map goes to it once its shapes are known.
 */
export function useArrival(
  loaded: LoadedLayer[],
  fit: (box: Box | null) => void,
  startMode: (id: string, subjectId?: number) => void,
) {
  const dispatch = useDispatch();
  const [params, setParams] = useSearchParams();
  const { layers, modes } = useRegistry();
  const { candidates } = useWorkspaceState();
  const awaited = useRef(0);
  const [mode, idsText] = [params.get('mode'), params.get('ids')];

  const receive = useEffectEvent(() => {
    const ids = idsIn(idsText);
    const layer = layers.find(({ selectMode }) => selectMode === mode);
    if (layer) {
      awaited.current = ids.length;
      dispatch(workspaceActions.layerShown(layer.id));
      dispatch(workspaceActions.picked(ids.map((id) => ({ layerId: layer.id, id }))));
    }
    const started = modes.find(({ id }) => id === mode);
    if (started) startMode(started.id, ids[0]);
    setParams({}, { replace: true });
  });
  useEffect(() => {
    if (mode) receive();
  }, [mode, idsText]);

  // Several features are found in their layer. A single one may not be in it, such as a closed
  // plan, so its details panel reports where it is.
  useEffect(() => {
    if (awaited.current < 2 || candidates.length !== awaited.current) return;
    const features =
      loaded.find(({ layer }) => layer.id === candidates[0]?.layerId)?.features ?? [];
    const sent = features.filter((feature) => candidates.some(({ id }) => id === feature.id));
    if (sent.length === 0) return;
    awaited.current = 0;
    fit(roomyBox(boxAround(sent.map(({ geometry }) => boxOf(geometry)))));
  }, [loaded, candidates, fit]);

  const arrive = useCallback(
    (box: Box | null) => {
      if (awaited.current !== 1) return;
      awaited.current = 0;
      fit(box);
    },
    [fit],
  );
  return { arrive, isArriving: mode !== null };
}
