import { IconHomeQuestion } from '@tabler/icons-react';
import { printMapApi, sprayHistoryApi } from '../../../contract/spray-papers';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { PrintMapScreen } from './print-map';
import { SprayHistoryScreen } from './spray-history';

const { access } = sprayHistoryApi.get;

export const sprayPapers: Feature = {
  screens: [
    { path: 'printmap/treatmentplan', access: printMapApi.get.access, Component: PrintMapScreen },
    { path: 'treatmentplan/sprayhistory', access, Component: SprayHistoryScreen },
  ],
  menu: [
    {
      label: 'Spray history',
      icon: IconHomeQuestion,
      to: paths.sprayHistory,
      section: 'Residents',
      access,
    },
  ],
  finds: [
    { label: 'Was this address sprayed?', to: paths.sprayHistory, access },
    {
      label: 'Print map of treatment plans',
      to: paths.printMap([]),
      access: printMapApi.get.access,
    },
  ],
};
