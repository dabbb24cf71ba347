import { Group } from '@mantine/core';
import { MOST_PAGE_SIZE } from '../../../contract/core/list';
import { balanceList } from '../../../contract/stock';
import type { PlaceKind } from '../../../domain/rules/stock';
import { formatQuantity } from '../../../domain/stock/quantity';
import { useApi } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { RelatedRow } from '../../ui/facts';
import { Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { MoveButtons } from './stock-actions';
import { usePlaces } from './stock-fields';

function PlaceStock({ placeId }: { placeId: number }) {
  const query = useApi(balanceList.page, {
    query: { placeIds: String(placeId), sort: 'item', pageSize: String(MOST_PAGE_SIZE) },
  });
  return (
    <Loaded query={query}>
      {({ items }) => (
        <Scroll>
          <Group gap={8}>
            <MoveButtons placeId={placeId} />
            <ActionButton to={`${paths.ledger}?placeIds=${placeId}`}>Ledger</ActionButton>
          </Group>
          <Section title="On hand" empty="It holds no stock.">
            {items.map(({ id, item, itemId, lot, quantity, unit }) => (
              <RelatedRow key={id} name={item} to={paths.stockCard(itemId, placeId)}>
                {lot && `${lot} · `}
                {formatQuantity(quantity, unit)}
              </RelatedRow>
            ))}
          </Section>
        </Scroll>
      )}
    </Loaded>
  );
}

/** For the page of a warehouse, locker or vehicle. */
export function stockTab(kind: PlaceKind) {
  function Tab({ id }: { id: number }) {
    const place = usePlaces().find((one) => one.kind === kind && one.recordId === id);
    return place && <PlaceStock placeId={place.id} />;
  }
  return { label: 'Stock', needs: balanceList.page, Tab };
}
