import { IconSend } from '@tabler/icons-react';
import { planRequestList, planRequestsApi } from '../../../contract/plan-requests';
import { zoneTag } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { RequestList, useRequestFilters } from './request-list';
import { RequestDetails, RequestScreen } from './request-screens';

const STAGES = [
  { status: 'pending', choice: 'Pending approval', line: COLOURS.request, dashed: true },
  { status: 'approved', choice: 'Approved, not in a plan', line: COLOURS.sprayOn, dashed: false },
  { status: 'planned', choice: 'In a plan, not yet treated', line: COLOURS.site, dashed: false },
] as const;

const layer = defineLayer({
  id: 'planRequests',
  title: 'Treatment plan requests',
  group: 'Treatment',
  noun: 'Request',
  route: planRequestsApi.layer,
  height: 30,
  pickRank: 35,
  sent: { as: 'tp_request' },
  tagsOf: (request) => [`request:${request.status}`, zoneTag(request)],
  choices: () =>
    STAGES.map(({ status, choice, line, dashed }) => ({
      tag: `request:${status}`,
      label: choice,
      swatch: { shape: 'area', line, dashed },
    })),
  search: { list: planRequestList, useFilters: useRequestFilters },
  legend: STAGES.map(({ status, line, dashed }) => ({
    label: `Request ${status}`,
    shape: 'area',
    line,
    dashed,
    counts: (request: { status: string }) => request.status === status,
  })),
  draw: (features) => [
    shapes('requests', features, ({ properties }) => {
      const stage = STAGES.find(({ status }) => status === properties.status);
      return {
        line: stage?.line ?? COLOURS.reference,
        dashed: stage?.dashed,
        width: properties.status === 'planned' ? 1.2 : 2.5,
      };
    }),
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
      label: 'Plan requests',
      icon: IconSend,
      to: paths.requests,
      section: 'Treatment',
      access,
    },
  ],
  layers: [layer],
};
