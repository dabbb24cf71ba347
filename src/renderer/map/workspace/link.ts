import { type MapState, mapState } from '../../../contract/map-state';
import { round } from '../../../domain/units';
import type { Picked } from './workspace-slice';

/** The map's state as text, such as `view=26.4,-81.4,12&off=routes&hide=zone:3&pick=blocks:7`. */

export type Linked = MapState & { picks: Picked[] };

const LISTS = { off: 'hiddenLayers', unlabelled: 'unlabelledLayers', hide: 'hiddenTags' } as const;
const MOST_PICKS = 400;
const SEARCH = 'find.';

export const BLANK_LINK: Linked = {
  view: null,
  satellite: false,
  hiddenLayers: [],
  unlabelledLayers: [],
  hiddenTags: [],
  searches: {},
  picks: [],
};

export function writeLink(state: Linked): string {
  const { view, satellite, searches, picks } = state;
  const parts = {
    view: view && [round(view.latitude, 6), round(view.longitude, 6), round(view.zoom, 2)].join(),
    satellite: satellite && '1',
    ...Object.fromEntries(Object.entries(LISTS).map(([name, key]) => [name, state[key].join()])),
    ...Object.fromEntries(
      Object.entries(searches).map(([id, search]) => [
        SEARCH + id,
        String(new URLSearchParams(search)),
      ]),
    ),
    pick: picks
      .slice(0, MOST_PICKS)
      .map(({ layerId, id }) => `${layerId}:${id}`)
      .join(),
  };
  const given = Object.entries(parts).filter((part): part is [string, string] => Boolean(part[1]));
  return String(new URLSearchParams(given)).replace(/%2C|%3A/g, decodeURIComponent);
}

/** Gives the parts that the text has, and fails if one of them makes no sense. */
export function readLink(text: string): Partial<Linked> {
  const params = new URLSearchParams(text);
  const [latitude, longitude, zoom] = params.get('view')?.split(',').map(parseFloat) ?? [];
  const searches = [...params]
    .filter(([name]) => name.startsWith(SEARCH))
    .map(
      ([name, value]) =>
        [name.slice(SEARCH.length), Object.fromEntries(new URLSearchParams(value))] as const,
    );
  const read = mapState.partial().safeParse({
    ...(params.has('view') && { view: { latitude, longitude, zoom } }),
    ...(params.has('satellite') && { satellite: params.get('satellite') === '1' }),
    ...(searches.length > 0 && { searches: Object.fromEntries(searches) }),
    ...Object.fromEntries(
      Object.entries(LISTS)
        .filter(([name]) => params.has(name))
        .map(([name, key]) => [key, params.get(name)?.split(',').filter(Boolean)]),
    ),
  });
  const picks = params
    .get('pick')
    ?.split(',')
    .map((given) => {
      const [, layerId = '', id] = /^(\w+):(\d{1,9})$/.exec(given) ?? [];
      return { layerId, id: Number(id) };
    });
  if (!read.success || picks?.some(({ id }) => !id))
    throw new Error('This link to the map is damaged, so the map stays as it was.');
  return { ...read.data, ...(picks && { picks }) };
}
