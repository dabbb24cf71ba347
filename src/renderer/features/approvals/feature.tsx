import { Badge } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { approvalsApi, queueRights } from '../../../contract/approvals';
import { blocksApi } from '../../../contract/blocks';
import type { User } from '../../../contract/users';
import { isAllowed } from '../../../domain/rights';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import type { Feature } from '../../shell/feature';
import { Guard } from '../../ui/guard';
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

const rightOf = (user: User) => queueRights(user).find((right) => isAllowed(user, right));

function Screen() {
  const { user } = useSession();
  return (
    <Guard needs={{ access: rightOf(user) ?? blocksApi.decide.access }}>
      <ApprovalsScreen />
    </Guard>
  );
}

const { access } = approvalsApi.queue;

export const approvals: Feature = {
  screens: [{ path: 'approvals', access, Component: Screen }],
  menu: [
    {
      label: 'Approvals',
      icon: IconChecklist,
      to: paths.approvals,
      section: 'main',
      access,
      enabled: (_, user) => rightOf(user) !== undefined,
      Count,
    },
  ],
};
