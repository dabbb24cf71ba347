import type { ReactNode } from 'react';
import type { BilledLine } from '../../../contract/invoices';
import { describePrice } from '../../../domain/billing/wording';
import { formatCents } from '../../../domain/money';
import { formatQuantity } from '../../../domain/stock/quantity';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';
import { type SmallColumn, SmallTable } from '../../ui/small-table';
import { useDates } from '../../ui/use-dates';

function Work({ line }: { line: BilledLine }) {
  const { description, operationId: id, operationKind: kind, tireCollectionId } = line;
  if (id && kind) return <LinkTo to={paths.operation({ kind, id })}>{description}</LinkTo>;
  if (!tireCollectionId) return description;
  return <LinkTo to={paths.tireCollection(tireCollectionId)}>{description}</LinkTo>;
}

export function LineTable<Line extends BilledLine>({
  lines,
  action,
}: {
  lines: Line[];
  action?: ((line: Line) => ReactNode) | false;
}) {
  const { day } = useDates();
  const columns: SmallColumn<Line>[] = [
    { label: 'Date', width: 112, cell: (line) => day(line.day) },
    { label: 'Place', cell: (line) => line.place },
    { label: 'Work', cell: (line) => <Work line={line} /> },
    { label: 'Quantity', isFigure: true, cell: (line) => formatQuantity(line.quantity, line.unit) },
    { label: 'Price', isFigure: true, cell: describePrice },
    { label: 'Amount', isFigure: true, cell: (line) => formatCents(line.amountCents) },
  ];
  if (action) columns.push({ label: 'Take off', isFigure: true, width: 72, cell: action });
  return <SmallTable label="Lines" rows={lines} columns={columns} />;
}
