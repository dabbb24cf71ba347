import type { Icon } from '@tabler/icons-react';
import { type ComponentType, createContext, useContext } from 'react';
import type { AnyList } from '../../contract/core/list';
import type { Answer, Route } from '../../contract/core/route';
import type { lookupsApi } from '../../contract/lookups';
import type { Settings } from '../../contract/settings';
import type { FeatureOf, MapFeature } from '../api/layer-data';
import type { Offered } from '../api/session';
import type { Filter } from '../ui/list/filter';
import type { Marker } from './crowd/sprites';
import type { Layer } from './layer';

/** What a layer's choices, legend and look may depend on. */
export interface District {
  settings: Settings;
  lookups: Answer<typeof lookupsApi.get>;
}

export interface Look extends District {
  isDark: boolean;
  showLabels: boolean;
  /** Drawn faintly behind a form's own shape. */
  isBackdrop: boolean;
}

export type Swatch =
  | { shape: 'area' | 'line' | 'dot'; fill?: string; line: string; dashed?: boolean }
  | { shape: 'marker'; marker: Marker };

export type LegendItem<Properties = unknown> = Swatch & {
  label: string;
  /** The label is a user's text, and not Dipper's words. */
  isName?: boolean;
  /** Which features it counts. Default: all. */
  counts?: (properties: Properties) => boolean;
};

/** A tick in the Filters panel. Its tag is kept while it is off, so a new type starts out shown. */
export interface Choice {
  label: string;
  /** Beside children, it stands for whatever belongs to none of them. */
  tag?: string;
  swatch?: Swatch;
  children?: Choice[];
}

/** The headings of the Filters panel, in order. */
export const LAYER_GROUPS = [
  'Zones',
  'Service requests',
  'Sites',
  'Parcels',
  'Blocks and routes',
  'Treatment',
  'Traps and positives',
  'Lab results',
  'KML layers',
] as const;

interface LayerOf<Feature, Properties, R> extends Pick<Offered, 'enabled'> {
  id: string;
  title: string;
  group: (typeof LAYER_GROUPS)[number];
  /** Its order within the group, if that is not by height. */
  place?: number;
  /** Its choices are unfolded at first. */
  startsOpen?: boolean;
  /** What one of its features is called. */
  noun: string;
  route: R;
  /** For layers that share a route: which of its features are this one's. */
  holds?: (properties: Properties, district: District) => boolean;
  /** It loads only what is in view, by its route's `box`, and only from this zoom on. */
  inViewFrom?: number;
  /** Higher layers are drawn over lower ones. */
  height: number;
  /** Where features overlap, a click takes the lowest rank first. */
  pickRank: number;
  /** How addresses name it: `?mode=site_selected&ids=…`, or `?mode=site_filtered` and filters. */
  sent?: { as: string; noIds?: string; noMatches?: string };
  hasLabels?: boolean | ((settings: Settings) => boolean);
  /** Also shown on the maps beside forms. */
  isBackdrop?: boolean;
  /** A feature is left out while any of its tags is unticked in the Filters panel. */
  tagsOf?: (properties: Properties) => string[];
  choices?: (district: District, all: Properties[]) => Choice[];
  /** Names the switch for its features that are tagged as inactive. */
  inactive?: string;
  /** Its choices filter other layers too, so they are offered even while it is off. */
  choosesForAll?: boolean;
  /** The list whose filters make its advanced search, and which names a crowd's points. */
  search?: {
    list?: AnyList;
    useFilters: () => Filter[];
    /** For a list that several layers share: the filters that make it this one's. */
    fixed?: Record<string, string>;
  };
  legend:
    | LegendItem<Properties>[]
    | ((district: District, all: readonly Properties[]) => LegendItem<Properties>[]);
  /** Its figures stand on the sites, so crowds are drawn faintly while it shows any. */
  fadesCrowds?: boolean;
  /** A layer of features draws them. A layer of very many points gives `crowd` instead. */
  draw?: (features: Feature[], look: Look) => Layer[];
  crowd?: { markerOf: (properties: Properties, look: Look) => Marker; clusterRadius: number };
  Details: ComponentType<{ id: number; feature: Feature | undefined }>;
}

/** Points in a crowd travel without their names. */
export interface Named {
  name?: string;
}
export type MapLayer = LayerOf<MapFeature<Named>, Named, Route> & Offered;

type PropertiesOf<R extends Route> = FeatureOf<R> extends { properties: infer P } ? P : never;

/** A layer's right is its route's. */
export function defineLayer<R extends Route>(
  layer: LayerOf<FeatureOf<R>, PropertiesOf<R>, R>,
): MapLayer {
  return { ...layer, access: layer.route.access } as unknown as MapLayer;
}

export const offersLabels = ({ hasLabels = false }: MapLayer, settings: Settings) =>
  typeof hasLabels === 'boolean' ? hasLabels : hasLabels(settings);

export const legendOf = ({ legend }: MapLayer, district: District, all: readonly Named[] = []) =>
  typeof legend === 'function' ? legend(district, all) : legend;

/** One mode is active at a time. It is a component, so ending it undoes whatever it set up. */
export interface MapMode extends Offered {
  id: string;
  title: string;
  icon: Icon;
  /** Offered in the Create tab, beside a link to the list of what it creates. */
  browse?: { label: string; to: string };
  /** Offered in the Tools tab, with this line. A tool makes no record, and lets features be selected. */
  helps?: string;
  /** Other names by which an address starts it. */
  sentAs?: string[];
  Panel: ComponentType<ModeProps>;
}

export interface ModeProps {
  /** The records that it was started from, and the name that it was started by. */
  subjectIds: number[];
  startedAs: string;
}

export interface MapTab extends Offered {
  id: string;
  title: string;
  icon?: Icon;
  /** It is offered only while this layer is on. */
  layerId?: string;
  Panel: ComponentType;
}

/** Mounted inside the workspace's map whichever tab is open, so it can add markers and move the view. */
export interface MapCompanion extends Offered {
  id: string;
  Component: ComponentType;
  /** Its part of the Filters panel. */
  Switches?: ComponentType;
}

/** Records to select, by their layer's `sent.as`. */
export interface Target {
  as: string;
  ids: number[];
}

/** One kind of quick search. `find` throws what the user should be told. */
export interface QuickSearch extends Offered {
  label: string;
  /** Stands for `ids` in an address that selects, as in `?mode=parcelapn_selected&apn=…`. */
  parameter?: string;
  placeholder: string;
  find: (text: string, settings: Settings) => Promise<Target[]>;
}

/** What the features add to the map, as far as this user is offered it. */
export const RegistryContext = createContext({
  layers: [] as MapLayer[],
  modes: [] as MapMode[],
  tabs: [] as MapTab[],
  companions: [] as MapCompanion[],
  quickSearches: [] as QuickSearch[],
});

export const useRegistry = () => useContext(RegistryContext);
