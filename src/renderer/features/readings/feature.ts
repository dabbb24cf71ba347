import { IconFlask } from '@tabler/icons-react';
import { readingsApi } from '../../../contract/readings';
import type { Feature } from '../../shell/feature';
import { POSITIVE_LAYERS } from '../positives/layers';
import { LabTab } from './lab-tab';
import { layerTab } from './layer-tab';
import { READING_LAYERS } from './layers';

const { access } = readingsApi.trapCount.layer;

export const readings: Feature = {
  layers: READING_LAYERS,
  tabs: [
    { id: 'lab', title: 'Lab', icon: IconFlask, access, Panel: LabTab },
    ...[...READING_LAYERS, ...POSITIVE_LAYERS].map(layerTab),
  ],
};
