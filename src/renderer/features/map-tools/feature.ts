import {
  IconCircleDot,
  IconDimensions,
  IconMapSearch,
  IconRadar2,
  IconRuler2,
} from '@tabler/icons-react';
import { nearbySiteList } from '../../../contract/site-map';
import type { Feature } from '../../shell/feature';
import { FindAddress } from './find-address';
import { MeasureArea, MeasureDistance } from './measure';
import { DrawCircle, ProximitySearch } from './proximity';

const access = 'staff';

export const mapTools: Feature = {
  modes: [
    {
      id: 'distance',
      title: 'Measure Distance',
      helps: 'Along a line, in feet, meters and miles',
      icon: IconRuler2,
      access,
      Panel: MeasureDistance,
    },
    {
      id: 'area',
      title: 'Measure Area',
      helps: 'Within an outline, in acres',
      icon: IconDimensions,
      access,
      Panel: MeasureArea,
    },
    {
      id: 'address',
      title: 'Address Search',
      helps: 'Go to an address, or find the nearest one',
      icon: IconMapSearch,
      access,
      Panel: FindAddress,
    },
    {
      id: 'circle',
      title: 'Draw Circle',
      helps: 'A radius around a point or a site',
      icon: IconCircleDot,
      access,
      Panel: DrawCircle,
    },
    {
      id: 'proximity',
      title: 'Proximity Search',
      helps: 'The sites and blocks within a radius',
      icon: IconRadar2,
      access: nearbySiteList.page.access,
      Panel: ProximitySearch,
    },
  ],
};
