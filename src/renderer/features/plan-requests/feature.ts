import { IconSend } from '@tabler/icons-react';
import { planRequestList, planRequestsApi } from '../../../contract/plan-requests';
import { shapes } from '../../map/layer';
import { COLOURS } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { RequestList } from './request-list';
import { RequestDetails, RequestScreen } from './request-screens';

const layer = defineLayer({
  id: 'planRequests',
  title: 'Treatment plan requests',
  noun: 'Request',
  route: planRequestsApi.layer,
  height: 30,
  pickRank: 35,
  selectMode: 'tp_request_selected',
  legend: [
    { label: 'Request pending', shape: 'area', line: COLOURS.request, dashed: true },
    { label: 'Request approved', shape: 'area', line: COLOURS.sprayOn },
  ],
  // A planned request needs no mark of its own: its plan is drawn there.
  draw: (features) => [
    shapes(
      'requests',
      features.filter(({ properties }) => properties.status !== 'planned'),
      ({ properties }) =>
        properties.status === 'pending'
          ? { line: COLOURS.request, width: 2.5, dashed: true }
          : { line: COLOURS.sprayOn, width: 2.5 },
    ),
  ],
  Details: RequestDetails,
});

const { access } = planRequestsApi.get;

export const planRequests: Feature = {
  screens: [
    { path: 'treatmentplan/viewrequests', access, Component: RequestList },
    { path: 'treatmentplan/editrequest/:id', access, Component: RequestScreen },
  ],
  lists: [{ list: planRequestList, entity: 'planRequest', linkTo: paths.request }],
  menu: [
    {
      label: 'Requests',
      icon: IconSend,
      to: paths.requests,
      section: 'Treatment',
      access,
    },
  ],
  layers: [layer],
};
