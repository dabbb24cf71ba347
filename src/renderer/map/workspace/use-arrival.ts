import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { useLocation, useNavigate } from 'react-router';
import { districtView, mapStateOf } from '../../../contract/map-state';
import { useSession } from '../../api/session';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { idsIn, safeReturnUrl } from '../../ui/paths';
import { toastError } from '../../ui/toasts';
import { useRegistry } from '../registry';
import type { WorkspaceControl } from './context';
import { BLANK_LINK, type Linked, readLink, writeLink } from './link';
import { useWorkspaceState, workspaceActions as actions } from './workspace-slice';

/** Gives the way to put the map back as the user's preferences have it. */
export function useRestore({ fit }: WorkspaceControl) {
  const [dispatch, { preferences, settings }] = [useDispatch(), useSession()];
  return () => {
    const state = mapStateOf(preferences);
    dispatch(actions.changed(state));
    fit({ ...(state.view ?? districtView(settings)) });
  };
}

/**
 * Acts on `?mode=…` from another screen, or on a copied link, and from then on keeps the address
 * as a link to what the map is showing. Gives false until a link that it opened on has been read.
 */
export function useArrival(control: WorkspaceControl): boolean {
  const [dispatch, navigate] = [useDispatch(), useNavigate()];
  const { key, pathname, search, hash } = useLocation();
  const [hasArrived, setArrived] = useState(!hash);
  const isFirst = useRef(true);
  const [{ layers, modes, tabs, quickSearches }, { settings }] = [useRegistry(), useSession()];
  const [state, restore] = [useWorkspaceState(), useRestore(control)];
  const { selected, candidates, areSent } = state;
  const others = areSent
    ? candidates.filter(({ id, layerId }) => id !== selected?.id || layerId !== selected.layerId)
    : [];
  const link = writeLink({ ...state, picks: selected ? [selected, ...others] : [] });

  function follow({ picks, ...rest }: Partial<Linked>) {
    dispatch(actions.changed(rest));
    if (picks) dispatch(actions.picked({ picks, areSent: true }));
    if (rest.view) control.fit(rest.view);
  }

  async function obey(mode: string, params: Record<string, string>) {
    const ids = idsIn(params.ids ?? params.srs ?? null);
    const [, as = '', how] =
      /^(\w+)_(selected|filtered)$/.exec(mode) ?? /^refine_(\w+)_(details)$/.exec(mode) ?? [];
    const layer = layers.find(({ sent }) => sent?.as === as);
    const tab = tabs.find(({ id }) => id === mode);
    const byCode = quickSearches.find(({ parameter }) => parameter && params[parameter]);
    if (tab?.layerId) dispatch(actions.layerShown(tab.layerId));
    if (modes.some(({ id, sentAs }) => id === mode || sentAs?.includes(mode)))
      control.startMode(mode, ids);
    else if (tab) dispatch(actions.changed({ tab: mode }));
    else if (mode === 'refine_userpreference') restore();
    else if (mode === 'refine_filter') follow(readLink(String(new URLSearchParams(params))));
    else if (layer && how === 'filtered') {
      dispatch(actions.changed({ tab: 'filters' }));
      await control.search(layer, params);
    } else if (layer && byCode?.parameter)
      await control.show(await byCode.find(params[byCode.parameter] ?? '', settings));
    else if (layer) await control.show([{ as, ids }], { stays: how === 'details' });
    else throw new Error(`The map has no “${mode}” for you.`);
  }

  const receive = useEffectEvent(async () => {
    const { mode, returnUrl, q: _q, ...params } = Object.fromEntries(new URLSearchParams(search));
    const selection = layers.find(({ id }) => id === state.selected?.layerId)?.sent;
    const isReturn = isFirst.current && !search;
    isFirst.current = false;
    setArrived(true);
    if (search) await navigate(pathname, { replace: true, state: CARRIED });
    if (mode) await obey(mode, params);
    else if (hash && hash !== `#${link}`) follow({ ...BLANK_LINK, ...readLink(hash.slice(1)) });
    else if (settings.REFOCUS_AFTER_ACTION && selection && state.selected && isReturn)
      await control.show([{ as: selection.as, ids: [state.selected.id] }]);
    if (returnUrl) await navigate(safeReturnUrl(returnUrl), { replace: true });
  });
  useEffect(() => void receive().catch(toastError), [key, hash]);

  // This goes past the router, which would otherwise render every screen again on each pan.
  useEffect(() => {
    if (!search && location.pathname === pathname)
      history.replaceState(history.state, '', `${pathname}#${link}`);
  }, [key, pathname, search, link]);
  return hasArrived;
}
