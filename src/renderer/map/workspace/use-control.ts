import { useMemo, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import type { View } from '../../../contract/map-state';
import type { Box } from '../../../domain/geometry/types';
import { nameSome } from '../../../domain/text';
import { confirm } from '../../ui/confirm';
import { toastNotice } from '../../ui/toasts';
import { boxOfFeatures, findInLayer, findTargets, NO_RECORDS } from '../locate';
import { type ModeProps, useRegistry } from '../registry';
import { useDistrict } from '../shown-layers';
import { createToolSlot, type WorkspaceControl } from './context';
import { useWorkspaceState, workspaceActions as actions } from './workspace-slice';

export const DISCARD = { message: 'Discard what you have drawn or selected?' };

/** What panels can ask of the workspace, and the mode and destination that follow from it. */
export function useControl() {
  const [dispatch, { layers, modes }, district] = [useDispatch(), useRegistry(), useDistrict()];
  const { toolId } = useWorkspaceState();
  const [slot] = useState(createToolSlot);
  const [destination, fit] = useState<Box | View | null>(null);
  const [creating, setCreating] = useState<(ModeProps & { id: string }) | null>(null);
  const hasWork = useRef(false);

  const control = useMemo((): WorkspaceControl => {
    const mayLeaveMode = async () => !hasWork.current || confirm(DISCARD);
    return {
      slot,
      fit,
      async show(targets, { stays = false } = {}) {
        const found = await findTargets(layers, targets, district);
        if (!(await mayLeaveMode())) return;
        const missed = targets
          .flatMap(({ ids }) => ids)
          .filter((id) => !found.some((each) => each.id === id));
        if (missed.length > 0) toastNotice(`Not found: ${nameSome(missed)}`);
        setCreating(null);
        for (const { layer } of found) dispatch(actions.layerShown(layer.id));
        const picks = found.map(({ layer, id }) => ({ layerId: layer.id, id }));
        dispatch(actions.picked({ picks, areSent: true }));
        if (!stays) fit(boxOfFeatures(found));
      },
      async search(layer, filters) {
        const search = { ...filters, ...layer.search?.fixed };
        const found = await findInLayer(layer, search);
        if (found.length === 0) throw new Error(layer.sent?.noMatches ?? NO_RECORDS);
        const isNarrowed = Object.keys(search).length > 0;
        dispatch(actions.layerShown(layer.id));
        dispatch(actions.searched({ layerId: layer.id, search: isNarrowed ? search : null }));
        fit(boxOfFeatures(found));
      },
      startMode(startedAs, subjectIds = []) {
        const mode = modes.find(
          ({ id, sentAs }) => id === startedAs || sentAs?.includes(startedAs),
        );
        const start = () => {
          if (!mode) return;
          const { id, helps } = mode;
          setCreating(helps ? null : { id, startedAs, subjectIds });
          dispatch(actions.picked({ picks: [] }));
          const fresh = helps
            ? { toolId: id, tab: 'tools' }
            : { toolId: null, tab: 'create', searches: {} };
          dispatch(actions.changed(fresh));
        };
        if (hasWork.current) void mayLeaveMode().then((may) => may && start());
        else start();
      },
      endMode() {
        setCreating(null);
        dispatch(actions.changed({ toolId: null }));
      },
      noteWork: (given) => (hasWork.current = given),
    };
  }, [slot, layers, modes, district, dispatch]);

  const mode = modes.find(({ id }) => id === (creating?.id ?? toolId));
  const modeProps: ModeProps = creating ?? { startedAs: toolId ?? '', subjectIds: [] };
  return { control, destination, mode, modeProps };
}
