import { Text, Textarea } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { describeMovement, ledgerApi, type Movement } from '../../../contract/stock-ledger';
import { formatCents } from '../../../domain/money';
import { whyNotReverse } from '../../../domain/rules/stock';
import { formatQuantity } from '../../../domain/stock/quantity';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { useDirectory } from '../../ui/directory';
import { Facts } from '../../ui/facts';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { LinkTo } from '../../ui/link-to';
import { Narrow, Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { Expiry, MovementBadges } from './stock-cells';

function ReverseForm({ id, close }: { id: number; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { reason: '' },
    schema: ledgerApi.reverse.body,
    save: (body, options) => send(ledgerApi.reverse, { params: { id }, body }, options),
    onSaved() {
      toastSuccess(`Entry ${id} is reversed`);
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Reverse" onCancel={close}>
      <Text>
        The entry stays in the ledger, and its opposite is added. Then enter it correctly.
      </Text>
      <Textarea label="What was wrong" withAsterisk data-autofocus {...form.field('reason')} />
    </DialogForm>
  );
}

const entryLink = (id: number | null) => id && <LinkTo to={paths.movement(id)}>Entry {id}</LinkTo>;

function MovementPage({ entry }: { entry: Movement }) {
  const [{ dateTime }, { lists }] = [useDates(), useDirectory()];
  const { id, unit, reference, reconciliationId, sourceId } = entry;
  const source = reconciliationId
    ? paths.count(reconciliationId)
    : sourceId && lists.find(({ entity }) => entity === entry.sourceEntity)?.linkTo?.(sourceId);
  const reverse = () =>
    openDialog(`Reverse entry ${id}`, (close) => <ReverseForm id={id} close={close} />);
  return (
    <Page
      name={`Entry ${id}: ${describeMovement(entry)}`}
      parent={{ label: 'Stock ledger', to: paths.ledger }}
      badges={<MovementBadges {...entry} />}
      actions={
        <ActionButton
          needs={ledgerApi.reverse}
          icon={IconArrowBackUp}
          blocker={whyNotReverse(entry)}
          onClick={reverse}
        >
          Reverse
        </ActionButton>
      }
    >
      <Narrow>
        <Scroll>
          <Facts
            items={{
              Item: <LinkTo to={paths.stockCard(entry.itemId)}>{entry.item}</LinkTo>,
              Quantity: formatQuantity(entry.quantity, unit),
              Lot: entry.lot,
              Expires: entry.expiresOn && <Expiry {...entry} />,
              From: entry.fromPlace,
              To: entry.toPlace,
              When: dateTime(entry.movedAt),
              Value: formatCents(entry.valueCents),
              'Unit cost': `${formatCents(entry.unitCostCents)}/${unit}`,
              Reference: source ? <LinkTo to={source}>{reference}</LinkTo> : reference,
              Reason: entry.reason,
              Entered: `${entry.createdBy}, ${dateTime(entry.createdAt)}`,
              'Approved by': entry.approvedBy,
              Reverses: entryLink(entry.reversesId),
              'Reversed by': entryLink(entry.reversedById),
            }}
          />
        </Scroll>
      </Narrow>
    </Page>
  );
}

export const MovementScreen = () => (
  <WithRecord route={ledgerApi.get}>{(entry) => <MovementPage entry={entry} />}</WithRecord>
);
