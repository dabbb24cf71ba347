import { Badge } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { approvalsApi, queueRights } from '../../../contract/approvals';
import { blocksApi } from '../../../contract/blocks';
import type { User } from '../../../contract/users';
import { at, groupBy } from '../../../domain/arrays';
import { isAllowed } from '../../../domain/rights';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import type { Feature } from '../../shell/feature';
import { RelatedRow } from '../../ui/facts';
import { Guard } from '../../ui/guard';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { ApprovalsScreen } from './approvals-screen';
import { KIND_LABELS } from './queue';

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

function Card() {
  const [{ date }, words] = [useDates(), useWords()];
  return (
    <TodayCard
      title="To approve"
      query={useApi(approvalsApi.queue, {})}
      total={({ total }) => total}
      empty="Nothing is waiting."
      to={paths.approvals}
    >
      {({ items }) =>
        [...groupBy(items, ({ kind }) => kind)].map(([kind, own]) => (
          <RelatedRow
            key={kind}
            name={words(KIND_LABELS[kind])}
            to={`${paths.approvals}?startAt=${kind}`}
          >
            {own.length} waiting, since {date(at(own, 0).submittedAt)}
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}

const { access } = approvalsApi.queue;
const enabled = (_: unknown, user: User) => rightOf(user) !== undefined;

export const approvals: Feature = {
  screens: [{ path: 'approvals', access, Component: Screen }],
  today: [{ id: 'approvals', section: 'district', access, enabled, Card }],
  menu: [
    {
      label: 'Approvals',
      icon: IconChecklist,
      to: paths.approvals,
      section: 'main',
      access,
      enabled,
      Count,
    },
  ],
};
