import { useState, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import type { Box } from '../../../domain/geometry/types';
import { refreshLayers } from '../../api/layer-cache';
import { Failure } from '../../ui/states';
import { featuresAt } from '../hit-test';
import type { Layer } from '../layer';
import { Legend } from '../legend';
import { MapView } from '../map-view';
import classes from '../map.module.css';
import { useRegistry } from '../registry';
import type { Pointer } from '../tool';
import type { LoadedLayer } from '../use-drawn-layers';
import { useWorkspace } from './context';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

interface Props {
  loaded: LoadedLayer[];
  drawn: Layer[];
  fit: Box | null;
  /** Outside a mode, a click selects. */
  canSelect: boolean;
}

export function WorkspaceMap({ loaded, drawn, fit, canSelect }: Props) {
  const dispatch = useDispatch();
  const { view } = useWorkspaceState();
  const { companions } = useRegistry();
  const { slot } = useWorkspace();
  const tool = useSyncExternalStore(slot.subscribe, slot.get) ?? {};
  const [pointer, setPointer] = useState<Pointer | null>(null);

  const hitsAt = (place: Pointer) =>
    loaded
      .toSorted((a, b) => a.layer.pickRank - b.layer.pickRank)
      .flatMap(({ layer, features }) =>
        featuresAt(features, place).map(({ id, properties }) => ({
          layerId: layer.id,
          id,
          name: properties.name,
        })),
      );
  const hovered = pointer && hitsAt(pointer)[0];
  const failed = loaded.find(({ problem }) => problem);
  return (
    <MapView
      layers={drawn}
      view={view}
      fit={fit}
      inside={companions.map(({ id, Component }) => (
        <Component key={id} />
      ))}
      onView={(next) => dispatch(workspaceActions.moved(next))}
      tool={{
        cursor: hovered && hovered.layerId !== 'zones' ? 'pointer' : undefined,
        onClick: (place) => canSelect && dispatch(workspaceActions.picked(hitsAt(place))),
        ...tool,
        onMove(place) {
          setPointer(place);
          tool.onMove?.(place);
        },
      }}
    >
      {failed && (
        <div className={classes.top}>
          <Failure onRetry={() => refreshLayers()}>
            {failed.layer.title} may be missing or out of date. {failed.problem?.detail}
          </Failure>
        </div>
      )}
      <Legend
        items={loaded.flatMap(({ layer, features }) => (features.length > 0 ? layer.legend : []))}
      />
      {pointer && (
        <div className={classes.readout} data-testid="readout">
          {hovered && `${hovered.name} · `}
          {pointer.position[1].toFixed(6)}, {pointer.position[0].toFixed(6)}
        </div>
      )}
    </MapView>
  );
}
