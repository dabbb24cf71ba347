import type { ReactNode } from 'react';
import { collectionList, type CollectionRow, trapsApi } from '../../../contract/traps';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { RelatedRow } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';

interface Declared {
  title: string;
  empty: string;
  to: string;
  query: Record<string, string>;
  linkTo?: (id: number) => string;
  detail: (trap: CollectionRow, day: (date: string) => string) => ReactNode;
}

const cardOf = ({ query, detail, linkTo = paths.trap, ...card }: Declared) =>
  function TrapCard() {
    const { day } = useDates();
    const page = useApi(collectionList.page, { query: { ...query, pageSize: '6' } });
    return (
      <TodayCard {...card} query={page} total={({ total }) => total}>
        {({ items }) =>
          items.map((trap) => (
            <RelatedRow key={trap.id} name={trap.site} to={linkTo(trap.id)}>
              {detail(trap, day)}
            </RelatedRow>
          ))
        }
      </TodayCard>
    );
  };

export const TRAP_CARDS: Feature['today'] = [
  {
    id: 'trapsToCollect',
    section: 'mine',
    access: trapsApi.collect.access,
    Card: cardOf({
      title: 'Traps to collect',
      empty: 'No trap is out.',
      to: `${paths.traps}?statuses=uncollected`,
      query: { statuses: 'uncollected', sort: 'placedOn', order: 'asc' },
      linkTo: (id) => paths.collectTraps([id]),
      detail: ({ dueOn }, day) => dueOn && `Due ${day(dueOn)}`,
    }),
  },
  {
    id: 'trapsToIdentify',
    section: 'mine',
    access: trapsApi.setCounts.access,
    Card: cardOf({
      title: 'Samples to identify',
      empty: 'Every catch has been counted.',
      to: paths.trapsToIdentify,
      query: { statuses: 'awaiting', order: 'asc' },
      detail: ({ collectedOn }, day) => collectedOn && day(collectedOn),
    }),
  },
  {
    id: 'trapsAboveThreshold',
    section: 'district',
    access: { ...trapsApi.get.access, admin: true },
    Card: cardOf({
      title: 'Traps above threshold',
      empty: 'None in the past week.',
      to: `${paths.trapsAboveThreshold}?pastDays=7`,
      query: { aboveThreshold: 'true', pastDays: '7', sort: 'perTrapNight' },
      detail: ({ perTrapNight }) => `${formatNumber(perTrapNight ?? 0)} a trap-night`,
    }),
  },
];
