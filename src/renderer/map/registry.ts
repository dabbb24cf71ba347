import type { Icon } from '@tabler/icons-react';
import { type ComponentType, createContext, useContext } from 'react';
import type { Route } from '../../contract/core/route';
import type { Settings } from '../../contract/settings';
import type { FeatureOf, MapFeature } from '../api/layer-cache';
import type { Offered } from '../api/session';
import type { Layer } from './layer';

/** What the look of a layer may depend on. */
export interface Look {
  settings: Settings;
  isDark: boolean;
  showLabels: boolean;
  /** Drawn faintly behind a form's own shape. */
  isBackdrop: boolean;
}

export interface LegendItem {
  label: string;
  shape: 'area' | 'line' | 'dot';
  fill?: string;
  line: string;
  dashed?: boolean;
}

interface LayerOf<Feature, R> extends Pick<Offered, 'enabled'> {
  id: string;
  title: string;
  /** What one of its features is called. */
  noun: string;
  route: R;
  /** Higher layers are drawn over lower ones. */
  height: number;
  /** Where features overlap, a click takes the lowest rank first. */
  pickRank: number;
  /** The `mode` in an address that selects its features. */
  selectMode?: string;
  hasLabels?: boolean | ((settings: Settings) => boolean);
  /** Also shown on the maps beside forms. */
  isBackdrop?: boolean;
  legend: LegendItem[];
  draw: (features: Feature[], look: Look) => Layer[];
  Details: ComponentType<{ id: number; feature: Feature | undefined }>;
}

export type NamedFeature = MapFeature<{ name: string }>;
export type MapLayer = LayerOf<NamedFeature, Route> & Offered;

/** A layer's right is its route's. */
export function defineLayer<R extends Route>(layer: LayerOf<FeatureOf<R>, R>): MapLayer {
  return { ...layer, access: layer.route.access } as unknown as MapLayer;
}

export const offersLabels = ({ hasLabels = false }: MapLayer, settings: Settings) =>
  typeof hasLabels === 'boolean' ? hasLabels : hasLabels(settings);

/** One mode is active at a time. It is a component, so ending it undoes whatever it set up. */
export interface MapMode extends Offered {
  id: string;
  title: string;
  icon: Icon;
  /** Offered in the Create tab, beside a link to the list of what it creates. */
  browse?: { label: string; to: string };
  Panel: ComponentType<{ subjectId: number | undefined }>;
}

export interface MapTab extends Offered {
  id: string;
  title: string;
  icon: Icon;
  Panel: ComponentType;
}

/** Mounted inside the workspace's map whichever tab is open, so it can add markers and move the view. */
export interface MapCompanion extends Offered {
  id: string;
  Component: ComponentType;
}

/** The layers, modes and tabs that this user is offered. */
export const RegistryContext = createContext({
  layers: [] as MapLayer[],
  modes: [] as MapMode[],
  tabs: [] as MapTab[],
  companions: [] as MapCompanion[],
});

export const useRegistry = () => useContext(RegistryContext);
