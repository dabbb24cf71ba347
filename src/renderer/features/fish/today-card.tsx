import { fishList } from '../../../contract/fish';
import { HANDOVER_LABELS } from '../../../domain/rules/fish';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import { RelatedRow } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';

export function MyFish() {
  const filters = { isDue: 'true', userIds: String(useSession().user.id) };
  return (
    <TodayCard
      title="My fish requests"
      query={useApi(fishList.page, { query: { ...filters, order: 'asc', pageSize: '6' } })}
      total={({ total }) => total}
      empty="No fish are waiting for you to stock or check them."
      to={`${paths.fish}?${new URLSearchParams(filters)}`}
    >
      {({ items }) =>
        items.map(({ id, name, status, handover }) => (
          <RelatedRow key={id} name={name} to={paths.fishRequest(id)}>
            {status === 'requested' ? HANDOVER_LABELS[handover] : 'Follow-up'}
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}
