import { ActionIcon, CloseButton } from '@mantine/core';
import { IconArrowUp } from '@tabler/icons-react';
import { useMemo } from 'react';
import { siteList } from '../../../contract/site-records';
import type { Stop } from '../../../contract/workflows';
import { at } from '../../../domain/arrays';
import { centreOf } from '../../../domain/geometry/box';
import { drivingOrder } from '../../../domain/geometry/driving-order';
import { MOST_STOPS } from '../../../domain/rules/workflows';
import { useApi } from '../../api/hooks';
import { RelatedRow } from '../../ui/facts';

type Chosen = Pick<Stop, 'id' | 'name' | 'position'>;

/** The chosen sites in the order that they will be saved in, as far as they have loaded. */
export function useChosenStops(siteIds: number[], keepsOrder: boolean, saved?: Stop[]): Chosen[] {
  const query = { ids: siteIds.toSorted().join(), pageSize: String(MOST_STOPS) };
  const loaded = useApi(siteList.page, siteIds.length > 0 ? { query } : null).data;
  return useMemo(() => {
    const known = [
      ...(loaded?.items ?? []).map(({ id, name, box }) => ({ id, name, position: centreOf(box) })),
      ...(saved ?? []),
    ];
    const stops = siteIds.flatMap((id) => known.find((stop) => stop.id === id) ?? []);
    return keepsOrder ? stops : drivingOrder(stops);
  }, [siteIds, keepsOrder, saved, loaded]);
}

interface Props {
  stops: Chosen[];
  onRemove: (id: number) => void;
  onReorder: (siteIds: number[]) => void;
}

export function ChosenStops({ stops, onRemove, onReorder }: Props) {
  const ids = stops.map(({ id }) => id);
  return (
    <div role="group" aria-label="Stops">
      {stops.map(({ id, name }, index) => (
        <RelatedRow key={id} name={`${index + 1}. ${name}`}>
          {index > 0 && (
            <ActionIcon
              size="sm"
              variant="subtle"
              color="gray"
              aria-label={`Move ${name} up`}
              onClick={() => onReorder(ids.toSpliced(index - 1, 2, id, at(ids, index - 1)))}
            >
              <IconArrowUp size={15} />
            </ActionIcon>
          )}
          <CloseButton size="sm" aria-label={`Remove ${name}`} onClick={() => onRemove(id)} />
        </RelatedRow>
      ))}
    </div>
  );
}
