import { refreshLayers } from '../api/layer-cache';
import { Failure } from '../ui/states';
import classes from './map.module.css';
import type { useShownLayers } from './shown-layers';

/** A map that lacks its exclusions must not look like one that has none. */
export function LayerFailure({ shown }: { shown: ReturnType<typeof useShownLayers> }) {
  const failed = shown.find(({ problem }) => problem);
  return (
    failed && (
      <div className={classes.top} style={{ zIndex: 3 }}>
        <Failure onRetry={() => refreshLayers()}>
          {failed.layer.title} may be missing or out of date. {failed.problem?.detail}
        </Failure>
      </div>
    )
  );
}
