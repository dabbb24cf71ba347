import { Stack } from '@mantine/core';
import { IconPackages } from '@tabler/icons-react';
import { balanceList, LEVEL_STATUS_LABELS, levelList } from '../../../contract/stock';
import { movementList } from '../../../contract/stock-ledger';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { badgeFor } from '../../ui/status';
import { AlertPanel } from '../alerts/alerts';
import { MoveButtons, StockActions } from './stock-actions';
import { Expiry, LEDGER_CELLS, LEDGER_FILTERS } from './stock-cells';
import { usePlaceFilter } from './stock-fields';

const LevelBadge = badgeFor(LEVEL_STATUS_LABELS);

const SHARED = {
  notice: (
    <SiblingScreens
      screens={{
        'On hand': paths.stock,
        'By place and lot': paths.stockBalances,
        Ledger: paths.ledger,
      }}
    />
  ),
  actions: <StockActions />,
  empty: {
    icon: IconPackages,
    title: 'No stock yet',
    hint: 'Choose Receive to enter what is there.',
  },
};

function useItemFilter() {
  const options = optionsOf(useOptions('inventoryItems'));
  return { key: 'itemIds', label: 'Item', type: 'choices', options } as const;
}

export function LevelList() {
  const classes = optionsOf(useOptions('itemClasses'));
  return (
    <RecordList
      {...SHARED}
      list={levelList}
      notice={
        <Stack gap="xs">
          {SHARED.notice}
          <AlertPanel kinds={['lowStock', 'expiry']} />
        </Stack>
      }
      filters={[
        labelFilter('statuses', 'Status', LEVEL_STATUS_LABELS),
        { key: 'itemClassIds', label: 'Class', type: 'choices', options: classes },
        { key: 'active', label: 'Active', type: 'flag', initial: 'true' },
      ]}
      cells={{
        item: { linkTo: ({ id }) => paths.stockCard(id) },
        status: { width: 110, render: ({ status }) => <LevelBadge status={status} /> },
        unit: { width: 64 },
        nextExpiry: { width: 175, render: (row) => <Expiry expiresOn={row.nextExpiry} /> },
      }}
      empty={{
        icon: IconPackages,
        title: 'No inventory items yet',
        hint: 'Add materials, inventory items and a warehouse under Master data. Then receive stock here.',
      }}
    />
  );
}

export function BalanceList() {
  return (
    <RecordList
      {...SHARED}
      list={balanceList}
      filters={[
        usePlaceFilter(),
        useItemFilter(),
        { key: 'expiresBy', label: 'Expires by', type: 'date' },
      ]}
      cells={{
        place: { width: 170 },
        item: { linkTo: ({ itemId, placeId }) => paths.stockCard(itemId, placeId) },
        lot: { width: 130 },
        unit: { width: 64 },
        expiresOn: { width: 185, render: (row) => <Expiry {...row} /> },
      }}
      bulk={([row, other]) => row && !other && <MoveButtons {...row} />}
    />
  );
}

export function Ledger() {
  return (
    <RecordList
      {...SHARED}
      list={movementList}
      filters={[usePlaceFilter(), useItemFilter(), ...LEDGER_FILTERS]}
      cells={{
        ...LEDGER_CELLS,
        fromPlace: { width: 120 },
        toPlace: { width: 120 },
        item: { linkTo: ({ itemId }) => paths.stockCard(itemId) },
      }}
    />
  );
}
