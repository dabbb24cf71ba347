import { Anchor, Text, Title } from '@mantine/core';
import { Link } from 'react-router';
import type { CountLine, Reconciliation } from '../../../contract/reconciliations';
import { sum } from '../../../domain/arrays';
import { formatCents } from '../../../domain/money';
import { varianceOf, whyNotDecideCount } from '../../../domain/rules/reconciliations';
import { formatChange, formatQuantity } from '../../../domain/stock/quantity';
import { formatNumber } from '../../../domain/units';
import { Facts, Figures } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { type SmallColumn, SmallTable } from '../../ui/small-table';
import { Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';

const Small = ({ children }: { children: string }) => (
  <Text size="xs" c="dimmed">
    {children}
  </Text>
);

function Variance({ line }: { line: CountLine }) {
  const variance = varianceOf(line);
  if (!variance) return null;
  const { quantity, percent, valueCents, isOver } = variance;
  if (quantity === 0) return 'None';
  const share = percent === null ? '' : `${formatNumber(Math.abs(percent), 1)}% · `;
  const most = line.toleranceCents === null ? '' : ` or ${formatCents(line.toleranceCents)}`;
  return (
    <>
      <Text fw={600} c={isOver ? 'var(--mantine-color-error)' : undefined}>
        {formatChange(quantity, line.unit)}
      </Text>
      <Small>{`${share}${formatCents(valueCents)}`}</Small>
      <Small>{isOver ? `Over ${line.tolerancePercent}%${most}` : 'Within tolerance'}</Small>
    </>
  );
}

type Cell = SmallColumn<CountLine>['cell'];

interface Props {
  placeId: number;
  lines: CountLine[];
  /** The inputs, while it is being counted. */
  counted?: Cell;
  reason?: Cell;
}

export function CountLines({
  placeId,
  lines,
  counted = (line) => formatQuantity(line.counted ?? 0, line.unit),
  reason = (line) => line.reason,
}: Props) {
  const { day } = useDates();
  if (lines.length === 0) return <Text c="dimmed">The books hold nothing here.</Text>;
  const variances = lines.flatMap((line) => varianceOf(line) ?? []);
  const what = ({ itemId, item, lot, expiresOn }: CountLine) => (
    <>
      <LinkTo to={paths.stockCard(itemId, placeId)}>{item}</LinkTo>
      <Small>{`${lot ? `Lot ${lot}` : 'No lot'}${expiresOn ? `, expires ${day(expiresOn)}` : ''}`}</Small>
    </>
  );
  return (
    <>
      <Figures
        items={{
          'Lines counted': `${variances.length} of ${lines.length}`,
          'Outside tolerance': String(variances.filter(({ isOver }) => isOver).length),
          'Net variance': formatCents(sum(variances.map(({ valueCents }) => valueCents))),
        }}
      />
      <SmallTable
        label="Count sheet"
        rows={lines}
        columns={[
          { label: 'Item', cell: what },
          { label: 'Books', isFigure: true, cell: (line) => formatQuantity(line.book, line.unit) },
          { label: 'Counted', isFigure: true, width: 140, cell: counted },
          { label: 'Variance', isFigure: true, width: 150, cell: (one) => <Variance line={one} /> },
          { label: 'Reason', cell: reason },
        ]}
      />
    </>
  );
}

/** A count that has been submitted. */
export function CountFindings({ sheet }: { sheet: Reconciliation }) {
  const { dateTime } = useDates();
  const { countedAt, submittedAt, decidedAt } = sheet;
  const outdated = sheet.isOutdated ? whyNotDecideCount(sheet, 'approved') : null;
  return (
    <>
      <Warnings items={outdated ? [outdated] : []} />
      <Facts
        items={{
          Counted: countedAt && dateTime(countedAt),
          Submitted: submittedAt && `${sheet.submittedBy}, ${dateTime(submittedAt)}`,
          Approved: decidedAt && `${sheet.decidedBy}, ${dateTime(decidedAt)}`,
          Notes: sheet.notes,
        }}
      />
      <CountLines {...sheet} />
    </>
  );
}

export const CountEvidence = ({ sheet }: { sheet: Reconciliation }) => (
  <Scroll>
    <div>
      <Small>Stock count to approve</Small>
      <Title order={2}>
        <Anchor component={Link} to={paths.count(sheet.id)} inherit c="inherit">
          {sheet.name}
        </Anchor>
      </Title>
    </div>
    <CountFindings sheet={sheet} />
  </Scroll>
);
