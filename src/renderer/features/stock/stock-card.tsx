import { Anchor, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { IconPackages } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import { type Balance, type ItemStock, stockApi } from '../../../contract/stock';
import { stockCard } from '../../../contract/stock-ledger';
import { formatChange, formatQuantity } from '../../../domain/stock/quantity';
import { nameSome } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { openDialog } from '../../ui/dialogs';
import { DayField } from '../../ui/form/calendar-fields';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { RecordList } from '../../ui/list/record-list';
import { idsIn, paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { StockActions } from './stock-actions';
import { Expiry, LEDGER_CELLS, LEDGER_FILTERS } from './stock-cells';
import { usePlaceFilter, usePlaces } from './stock-fields';

function LotForm({ lot, close }: { lot: ItemStock['lots'][number]; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: lot,
    schema: stockApi.correctLot.body,
    save: (body) => send(stockApi.correctLot, { params: lot, body }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <TextInput label="Lot" {...form.field('code')} />
      <DayField label="Expires" {...form.field('expiresOn')} />
    </DialogForm>
  );
}

function Holdings({ item, balances }: { item: ItemStock; balances: Balance[] }) {
  const mayCorrect = useCan()(stockApi.correctLot);
  function lotCell({ lotId, lot: code }: Balance) {
    const lot = item.lots.find(({ id }) => id === lotId);
    if (!mayCorrect || !lot) return code;
    const open = () =>
      openDialog('Correct the lot', (close) => <LotForm lot={lot} close={close} />);
    return (
      <Anchor component="button" size="xs" title="Correct its number or expiry" onClick={open}>
        {code || 'No lot'}
      </Anchor>
    );
  }
  return (
    <Group
      gap={8}
      mah={180}
      style={{ overflow: 'auto' }}
      role="list"
      aria-label="On hand"
      tabIndex={0}
    >
      {balances.map((held) => (
        <Paper key={held.id} role="listitem" withBorder px="xs" py={6} bg="var(--dipper-sunken)">
          <Text>
            {held.place}: <b>{formatQuantity(held.quantity, held.unit)}</b>
          </Text>
          <Group gap={8} fz="xs" c="dimmed">
            {lotCell(held)}
            <Expiry {...held} />
          </Group>
        </Paper>
      ))}
    </Group>
  );
}

function StockCard({ item }: { item: ItemStock }) {
  const [params] = useSearchParams();
  const [placeIds, lotIds] = [idsIn(params.get('placeIds')), idsIn(params.get('lotIds'))];
  const isAmong = (ids: number[], id: number) => ids.length === 0 || ids.includes(id);
  const balances = item.balances.filter(
    ({ placeId, lotId }) => isAmong(placeIds, placeId) && isAmong(lotIds, lotId),
  );
  const places = usePlaces().filter(({ id }) => placeIds.includes(id));
  const lots = item.lots.map(({ id, code }) => ({ value: String(id), label: code || 'No lot' }));
  return (
    <RecordList
      list={stockCard}
      name={item.item}
      fixed={{ itemId: String(item.id) }}
      parent={{ label: 'Stock', to: paths.stock }}
      actions={<StockActions itemId={item.id} placeId={placeIds[0]} />}
      notice={
        <Stack gap={6}>
          {balances.length > 0 && <Holdings item={item} balances={balances} />}
          <Text c="dimmed">
            The balance below is that of{' '}
            {nameSome(places.map(({ name }) => name)) || 'the whole district'}
            {lotIds.length > 0 && ', in the chosen lots'}, after each entry in the order entered.
          </Text>
        </Stack>
      }
      filters={[
        usePlaceFilter(),
        { key: 'lotIds', label: 'Lot', type: 'choices', options: lots },
        ...LEDGER_FILTERS,
      ]}
      cells={{
        ...LEDGER_CELLS,
        fromPlace: { width: 110 },
        toPlace: { width: 110 },
        change: { width: 100, render: ({ change }) => (change ? formatChange(change) : '') },
        balance: { width: 115, render: ({ balance }) => <b>{formatQuantity(balance)}</b> },
      }}
      empty={{ icon: IconPackages, title: 'No entries yet', hint: 'Choose Receive to begin.' }}
    />
  );
}

export const StockCardScreen = () => (
  <WithRecord route={stockApi.item}>{(item) => <StockCard item={item} />}</WithRecord>
);
