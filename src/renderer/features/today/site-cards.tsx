import { todayApi } from '../../../contract/today';
import { sum } from '../../../domain/arrays';
import { count } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import { useApi } from '../../api/hooks';
import type { TodayEntry } from '../../ui/directory';
import { RelatedRow } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import { DueSites } from './due-sites';

function Overdue() {
  const { day, today } = useDates();
  const all = `${paths.sites}?dueTo=${addDays(today(), -1)}`;
  return (
    <TodayCard
      title="Overdue sites"
      query={useApi(todayApi.overdue, {})}
      total={(rows) => sum(rows.map(({ sites }) => sites))}
      empty="No site is overdue."
      to={all}
    >
      {(rows) =>
        rows.map(({ technicianId, technician, sites, oldestDueOn }) => (
          <RelatedRow
            key={technicianId}
            name={technician ?? 'No technician'}
            to={technicianId ? `${all}&technicianIds=${technicianId}` : undefined}
          >
            {count(sites, 'site')}, since {day(oldestDueOn)}
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}

function EndingResiduals() {
  const { day } = useDates();
  return (
    <TodayCard
      title="Ending residuals"
      query={useApi(todayApi.endingResiduals, {})}
      total={({ total }) => total}
      empty="No residual is about to end."
    >
      {({ items }) =>
        items.map(({ siteId, site, residualUntil }) => (
          <RelatedRow key={siteId} name={site} to={paths.operationHistory(siteId)}>
            {day(residualUntil)}
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}

export const SITE_CARDS: TodayEntry[] = [
  { id: 'overdue', section: 'district', access: todayApi.overdue.access, Card: Overdue },
  {
    id: 'residuals',
    section: 'district',
    access: todayApi.endingResiduals.access,
    Card: EndingResiduals,
  },
  { id: 'dueSites', section: 'mine', access: todayApi.dueSites.access, Card: DueSites },
];
