import { Button, Menu } from '@mantine/core';
import { IconArrowsExchange, IconChevronDown, IconPackageImport } from '@tabler/icons-react';
import { ledgerApi } from '../../../contract/stock-ledger';
import type { MoveKind } from '../../../domain/rules/stock';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { type Known, MoveForm } from './move-dialog';
import { ReceiveForm } from './receive-dialog';
import { usePlaces } from './stock-fields';

const DIALOG_PIXELS = 540;

const TITLES: Record<MoveKind, string> = {
  transfer: 'Transfer stock',
  return: 'Return to a warehouse',
  use: 'Use supplies',
  spill: 'Record a spill',
  disposal: 'Dispose of stock',
  supplierReturn: 'Return to the supplier',
};

export function MoveButtons(known: Known) {
  const open = (kind: MoveKind) =>
    openDialog(
      TITLES[kind],
      (close) => <MoveForm kind={kind} known={known} close={close} />,
      DIALOG_PIXELS,
    );
  if (!useCan()(ledgerApi.move)) return null;
  return (
    <>
      <ActionButton icon={IconArrowsExchange} onClick={() => open('transfer')}>
        Transfer
      </ActionButton>
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={14} />}>
            Other entry
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {(Object.keys(TITLES) as MoveKind[]).slice(1).map((kind) => (
            <Menu.Item key={kind} onClick={() => open(kind)}>
              {TITLES[kind]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </>
  );
}

export function StockActions(known: Known) {
  const hasPlaces = usePlaces().some(({ kind, active }) => active && kind !== 'vehicle');
  const receive = () =>
    openDialog(
      'Receive stock',
      (close) => <ReceiveForm itemId={known.itemId ?? null} close={close} />,
      DIALOG_PIXELS,
    );
  return (
    <>
      <ActionButton
        primary
        needs={ledgerApi.receive}
        icon={IconPackageImport}
        blocker={hasPlaces ? null : 'Add a warehouse first, under Master data.'}
        onClick={receive}
      >
        Receive
      </ActionButton>
      <MoveButtons {...known} />
    </>
  );
}
