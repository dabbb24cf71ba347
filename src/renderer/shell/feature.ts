import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Guarded, Offered } from '../api/session';
import type { MapLayer, MapMode, MapTab } from '../map/registry';

interface Screen extends Guarded {
  /** Under /app. */
  path: string;
  Component: ComponentType;
}

export interface MenuEntry extends Offered {
  label: string;
  icon: Icon;
  to: string;
  /** A heading of the sidebar, or `footer` for a shortcut. */
  section: 'main' | 'Sites' | 'Treatment' | 'footer';
  Count?: ComponentType;
}

/** All that a feature adds to the console. */
export interface Feature {
  screens?: Screen[];
  menu?: MenuEntry[];
  layers?: MapLayer[];
  modes?: MapMode[];
  tabs?: MapTab[];
}
