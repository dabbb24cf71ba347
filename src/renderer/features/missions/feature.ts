import { IconRoute } from '@tabler/icons-react';
import { missionsApi } from '../../../contract/missions';
import type { Feature } from '../../shell/feature';
import { AddFileScreen } from './add-file-screen';
import { AppliedScreen, MAP_MODE, MissionMode } from './applied-screen';

const { access } = missionsApi.asApplied;

export const missions: Feature = {
  screens: [
    { path: 'treatmentplan/asapplied/:id', access, Component: AppliedScreen },
    {
      path: 'treatmentplan/addmissionfile/:id',
      access: missionsApi.add.access,
      Component: AddFileScreen,
    },
  ],
  modes: [{ id: MAP_MODE, title: 'Mission files', icon: IconRoute, access, Panel: MissionMode }],
};
