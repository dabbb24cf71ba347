import { IconArrowLeft, IconExternalLink, IconMap2 } from '@tabler/icons-react';
import type { AnyList } from '../../contract/core/list';
import { type Guarded, useSettings } from '../api/session';
import { openMapPreview } from '../map/map-preview';
import { type MapLayer, useRegistry } from '../map/registry';
import { ActionButton } from './action-button';
import { paths, returningToMap } from './paths';
import { useWayBack } from './use-way-back';

export const NEEDS_MAP = { access: { module: 'map', right: 'list' } } as const;

/** Someone who came from the map goes back to it just as they left it. */
export function ShowOnMap({ mode, ids }: { mode: string; ids: number[] }) {
  const [{ isFromMap }, { MAP_PREVIEW }] = [useWayBack(), useSettings()];
  if (isFromMap)
    return (
      <ActionButton icon={IconArrowLeft} to={paths.map}>
        Back to map
      </ActionButton>
    );
  const as = mode.replace(/_selected$/, '');
  const way = MAP_PREVIEW
    ? { onClick: () => openMapPreview({ as, ids }) }
    : { to: paths.onMap(mode, ids) };
  return (
    <ActionButton needs={NEEDS_MAP} icon={IconMap2} {...way}>
      Show on map
    </ActionButton>
  );
}

/** Takes a list's search and filters to its layer, if it has one. */
export function MapTheList({
  list,
  query,
}: {
  list: AnyList;
  query: Record<string, string | undefined>;
}) {
  const { sort: _sort, order: _order, ...filters } = query;
  const fixedIn = ({ search }: MapLayer) =>
    Object.entries(search?.fixed ?? {}).filter(([key]) => filters[key]);
  const [{ sent } = {}] = useRegistry()
    .layers.filter(
      (layer) =>
        layer.search?.list?.path === list.path &&
        fixedIn(layer).every(([key, value]) => filters[key] === value),
    )
    .sort((a, b) => fixedIn(b).length - fixedIn(a).length);
  if (!sent) return null;
  const given = Object.entries(filters).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  const to = `${paths.map}?${new URLSearchParams([['mode', `${sent.as}_filtered`], ...given])}`;
  return (
    <ActionButton needs={NEEDS_MAP} fw={500} icon={IconMap2} to={to} aria-label="Map these records">
      Map
    </ActionButton>
  );
}

export function OpenFromMap({ to, needs }: { to: string; needs?: Guarded }) {
  return (
    <ActionButton needs={needs} icon={IconExternalLink} to={returningToMap(to)}>
      Open
    </ActionButton>
  );
}
