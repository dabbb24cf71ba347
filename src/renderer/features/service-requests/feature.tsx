import { IconInbox, IconPhoneIncoming, IconPhonePlus, IconWorld } from '@tabler/icons-react';
import { dispatchApi } from '../../../contract/dispatch';
import { operationList } from '../../../contract/operations';
import { serviceRequestList } from '../../../contract/service-request-list';
import { serviceRequestsApi as api } from '../../../contract/service-requests';
import { requestNumber } from '../../../domain/rules/service-requests';
import { isDesktop } from '../../api/desktop';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { OperationList } from '../operations/operation-lists';
import { WorkButtons } from './field-work';
import { NewRequestScreen } from './new-request';
import { PendingScreen } from './pending-screen';
import { CreateRequest, requestLayer, requestSearch } from './request-layer';
import { RequestList } from './request-list';
import { RequestScreen } from './request-screen';
import { titleOf } from './request-status';
import { DispatchCard, MyRequestsCard, PendingCount } from './today-cards';

const RequestHistory = () => (
  <WithRecord route={api.get}>
    {(request) => (
      <OperationList
        frame={{
          name: `Operation history, ${requestNumber(request)}`,
          fixed: { serviceRequestId: String(request.id) },
          parent: { label: titleOf(request), to: paths.serviceRequest(request.id) },
          notice: null,
          actions: <WorkButtons request={request} />,
        }}
      />
    )}
  </WithRecord>
);

const [{ access }, add, triage] = [api.get, api.create.access, dispatchApi.convert.access];
const PUBLIC_MAP = '/public/map';
const section = 'Residents';

export const serviceRequests: Feature = {
  screens: [
    { path: 'sr/viewservicerequests', access, Component: RequestList },
    { path: 'sr/pendingrequests', access: triage, Component: PendingScreen },
    { path: 'sr/editservicerequest/:id', access, Component: RequestScreen },
    {
      path: 'sr/addservicerequest',
      title: 'Add service request',
      access: add,
      Component: NewRequestScreen,
    },
    {
      path: 'activitycard/siteoperations/:id/SR',
      access: operationList.page.access,
      Component: RequestHistory,
    },
  ],
  menu: [
    {
      label: 'Pending',
      icon: IconInbox,
      to: paths.pendingRequests,
      section,
      access: triage,
      Count: PendingCount,
    },
    {
      label: 'Service requests',
      icon: IconPhoneIncoming,
      to: paths.serviceRequests,
      section,
      access,
    },
    {
      label: 'Add service request',
      icon: IconPhonePlus,
      to: paths.addServiceRequest,
      section: 'footer',
      access: add,
    },
    {
      label: 'Public pages',
      icon: IconWorld,
      to: PUBLIC_MAP,
      outside: () => PUBLIC_MAP,
      // The desktop console does not serve them.
      enabled: (settings) => settings.PUBLIC_MAP && !isDesktop,
      section,
      access: triage,
    },
  ],
  today: [
    { id: 'myRequests', section: 'mine', access: api.update.access, Card: MyRequestsCard },
    { id: 'dispatch', section: 'district', access: triage, Card: DispatchCard },
  ],
  lists: [{ list: serviceRequestList, entity: 'serviceRequest', linkTo: paths.serviceRequest }],
};

/** Apart, so that the map offers sites first while the menu offers requests first. */
export const requestsOnMap: Feature = {
  layers: [requestLayer],
  quickSearches: [requestSearch],
  modes: [
    {
      id: 'serviceRequest',
      title: 'Create Service Request',
      icon: IconPhonePlus,
      access: add,
      browse: { label: 'Browse', to: paths.serviceRequests },
      Panel: CreateRequest,
    },
  ],
};
