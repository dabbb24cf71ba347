import { Button, Group, Table, Text, Title } from '@mantine/core';
import type { RecordsLink, ReportTable } from '../../../contract/core/report';
import { pageLayout } from '../../../contract/core/report-text';
import { formatNumber } from '../../../domain/units';
import { useSettings } from '../../api/session';
import { LinkTo } from '../../ui/link-to';
import { screenOf } from './records-screen';

interface Props {
  table: ReportTable;
  onSaveCsv: (() => void) | undefined;
}

export function ReportTableView({ table, onSaveCsv }: Props) {
  const { title, note, rows, rowCount } = table;
  const { columns, linesOf, totalLines } = pageLayout(table, useSettings());
  const cellsOf = (lines: string[][], records: RecordsLink | null) =>
    lines.map(([first, ...more], index) => (
      <Table.Td key={index} ta={columns[index]?.isFigure ? 'right' : undefined} valign="top">
        {index === 0 && records ? <LinkTo to={screenOf(records)}>{first}</LinkTo> : first}
        {more.map((line) => (
          <Text key={line} size="xs" c="dimmed">
            {line}
          </Text>
        ))}
      </Table.Td>
    ));
  return (
    <section aria-label={title}>
      <Group gap={8} justify="space-between">
        <Title order={2} size="h4">
          {title}
        </Title>
        {onSaveCsv && rowCount > 0 && (
          <Button
            variant="subtle"
            size="compact-sm"
            aria-label={`CSV: ${title}`}
            onClick={onSaveCsv}
          >
            CSV
          </Button>
        )}
      </Group>
      <Text size="xs" c="dimmed">
        {rowCount === 0 ? 'None in these dates.' : note}
      </Text>
      {rowCount > 0 && (
        <Table aria-label={title} borderColor="var(--dipper-border)" highlightOnHover>
          <Table.Thead>
            <Table.Tr>
              {columns.map(({ label, isFigure }) => (
                <Table.Th key={label} ta={isFigure ? 'right' : undefined} c="dimmed" fz="xs">
                  {label}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map(({ cells, records }, index) => (
              <Table.Tr key={index}>{cellsOf(linesOf(cells), records)}</Table.Tr>
            ))}
            {totalLines && <Table.Tr fw={650}>{cellsOf(totalLines, null)}</Table.Tr>}
          </Table.Tbody>
        </Table>
      )}
      {rowCount > rows.length && (
        <Text c="dimmed" mt={4}>
          These are the first {rows.length} of {formatNumber(rowCount)} rows. The files hold them
          all.
        </Text>
      )}
    </section>
  );
}
