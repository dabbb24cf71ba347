import { Table } from '@mantine/core';
import type { ReactNode } from 'react';

export interface SmallColumn<Row> {
  label: string;
  cell: (row: Row, index: number) => ReactNode;
  isFigure?: boolean;
  width?: number;
}

/** A few rows within a record. Anything that can grow long belongs in a `RecordList`. */
export function SmallTable<Row>({
  label,
  rows,
  columns,
}: {
  label: string;
  rows: readonly Row[];
  columns: SmallColumn<Row>[];
}) {
  const aligned = ({ isFigure }: SmallColumn<Row>) => (isFigure ? 'right' : undefined);
  return (
    <Table aria-label={label} borderColor="var(--dipper-border)">
      <Table.Thead>
        <Table.Tr>
          {columns.map((column) => (
            <Table.Th key={column.label} ta={aligned(column)} w={column.width} c="dimmed" fz="xs">
              {column.label}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row, index) => (
          <Table.Tr key={index}>
            {columns.map((column) => (
              <Table.Td key={column.label} ta={aligned(column)}>
                {column.cell(row, index)}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
