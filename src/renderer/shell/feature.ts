import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Settings } from '../../contract/settings';
import type { Offered } from '../api/session';
import type { MapCompanion, MapLayer, MapMode, MapTab, QuickSearch } from '../map/registry';
import type { Listed, TodayEntry } from '../ui/directory';

export interface Screen extends Offered {
  /** Under /app. */
  path: string;
  /** Offers it in the palette, if it is not in the menu anyway. */
  title?: string;
  /** On an import screen: what a GIS file that is dropped on the map can become there. */
  imports?: string;
  Component: ComponentType;
}

export interface MenuEntry extends Offered {
  label: string;
  icon: Icon;
  to: string;
  /** For an entry that opens another site in a new tab. */
  outside?: (settings: Settings) => string;
  /** A heading of the sidebar, or `footer` for a shortcut. */
  section:
    | 'main'
    | 'Residents'
    | 'Field work'
    | 'Surveillance'
    | 'Sites'
    | 'Treatment'
    | 'Stock and fleet'
    | 'Billing'
    | 'Administration'
    | 'footer';
  Count?: ComponentType;
}

/** Something that only the palette leads to. */
interface Findable extends Offered {
  label: string;
  kind?: string;
  /** Other words that find it. */
  keywords?: string;
  to: string;
}

/** All that a feature adds to the console. */
export interface Feature {
  screens?: Screen[];
  menu?: MenuEntry[];
  finds?: Findable[];
  today?: TodayEntry[];
  lists?: Listed[];
  layers?: MapLayer[];
  modes?: MapMode[];
  tabs?: MapTab[];
  quickSearches?: QuickSearch[];
  companions?: MapCompanion[];
}
