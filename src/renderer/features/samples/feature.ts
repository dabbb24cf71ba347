import { samplesApi } from '../../../contract/samples';
import type { Feature } from '../../shell/feature';
import { ImportScreen } from './import-screen';
import { SampleScreen } from './sample-page';

export const samples: Feature = {
  screens: [
    { path: 'surveillance/sample/:id', access: samplesApi.get.access, Component: SampleScreen },
    {
      path: 'surveillance/importresults',
      title: 'Import lab results',
      access: samplesApi.importResults.access,
      Component: ImportScreen,
    },
  ],
};
