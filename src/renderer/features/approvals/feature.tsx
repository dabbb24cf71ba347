import { Badge } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { approvalsApi } from '../../../contract/approvals';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { ApprovalsScreen } from './approvals-screen';

function Count() {
  const total = useApi(approvalsApi.queue, {}).data?.total;
  return total ? (
    <Badge ml="auto" variant="filled" radius="xl" px={7}>
      {total}
    </Badge>
  ) : null;
}

const { access } = approvalsApi.queue;

export const approvals: Feature = {
  screens: [{ path: 'approvals', access, Component: ApprovalsScreen }],
  menu: [
    {
      label: 'Approvals',
      icon: IconChecklist,
      to: paths.approvals,
      section: 'main',
      access,
      Count,
    },
  ],
};
