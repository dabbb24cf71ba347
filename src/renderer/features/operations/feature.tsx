import { IconClipboardList } from '@tabler/icons-react';
import { Navigate } from 'react-router';
import { operationList, operationsApi } from '../../../contract/operations';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { SITE_CARDS } from '../today/site-cards';
import { ofSite, OperationList } from './operation-lists';

const { access } = operationList.page;

/** For a link that knows an operation's id but not its kind. */
const AnyOperation = () => (
  <WithRecord route={operationsApi.get}>
    {(operation) => <Navigate replace to={paths.operation(operation)} />}
  </WithRecord>
);

export const operations: Feature = {
  screens: [
    { path: 'operation/viewoperations', access, Component: OperationList },
    { path: 'operation/view/:id', access, Component: AnyOperation },
    { path: 'activitycard/siteoperations/:id/Site', access, Component: ofSite(OperationList) },
  ],
  lists: [{ list: operationList, entity: 'operation', linkTo: paths.anyOperation }],
  today: SITE_CARDS,
  menu: [
    {
      label: 'Operations',
      icon: IconClipboardList,
      to: paths.operations,
      section: 'Field work',
      access,
    },
  ],
};
