import type { Feature } from '../../shell/feature';
import { quickSearches } from './find-sites';
import { pointLayers } from './point-layers';

export const siteMap: Feature = { layers: pointLayers, quickSearches };
