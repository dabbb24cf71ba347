import { Anchor, Checkbox, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import type { Column } from '../../../contract/core/list';
import { sum, toggled } from '../../../domain/arrays';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatNumber } from '../../../domain/units';
import { useDates } from '../use-dates';
import classes from './list.module.css';

const ROW_PIXELS = 37;
const LEAST_TEXT_PIXELS = 150;
const TICK_PIXELS = 42;

export interface ShownColumn<Row> extends Column<Row> {
  key: string;
  /** In pixels. Columns without one share what is left. */
  width?: number | undefined;
  render?: ((row: Row) => ReactNode) | undefined;
  linkTo?: ((row: Row) => string) | undefined;
}

interface Props<Row> {
  title: string;
  rows: Row[];
  columns: ShownColumn<Row>[];
  sort: { key: string; order: string };
  onSort: (key: string) => void;
  selectedIds: number[];
  onSelect: (ids: number[]) => void;
}

function Cell<Row>({ column, row }: { column: ShownColumn<Row>; row: Row }) {
  const dates = useDates();
  const value = column.value(row);
  if (value === null) return <td />;
  const { time, decimals, linkTo, render } = column;
  let text = String(value);
  if (time) text = dates[time](text);
  if (decimals !== undefined)
    text = column.exact ? formatQuantity(Number(value)) : formatNumber(Number(value), decimals);
  return (
    <td data-numeric={decimals !== undefined} title={text}>
      {linkTo ? (
        <Anchor component={Link} to={linkTo(row)} fw={500}>
          {text}
        </Anchor>
      ) : (
        (render?.(row) ?? text)
      )}
    </td>
  );
}

/** Draws only the rows in view, so that a page of 400 scrolls like a page of 20. */
export function Table<Row extends { id: number }>({
  title,
  rows,
  columns,
  sort,
  onSort,
  selectedIds,
  onSelect,
}: Props<Row>) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 12,
  });
  const inView = virtual.getVirtualItems();
  const [first, last] = [inView[0]?.index ?? 0, (inView.at(-1)?.index ?? -1) + 1];
  const Arrow = sort.order === 'asc' ? IconArrowUp : IconArrowDown;
  const allSelected = selectedIds.length === rows.length;
  const spacer = (count: number) =>
    count > 0 && <tr aria-hidden style={{ height: count * ROW_PIXELS }} />;
  return (
    <div className={classes.scroller} ref={scroller}>
      <table
        className={classes.table}
        aria-label={title}
        aria-rowcount={rows.length + 1}
        style={{
          minWidth: sum(columns.map(({ width }) => width ?? LEAST_TEXT_PIXELS)) + TICK_PIXELS,
        }}
      >
        <thead>
          <tr>
            <th style={{ width: TICK_PIXELS }}>
              <Checkbox
                size="xs"
                aria-label="Select all on this page"
                checked={allSelected}
                indeterminate={!allSelected && selectedIds.length > 0}
                onChange={() => onSelect(allSelected ? [] : rows.map(({ id }) => id))}
              />
            </th>
            {columns.map(({ key, label, decimals, width }) => (
              <th
                key={key}
                style={{ width }}
                data-numeric={decimals !== undefined}
                aria-sort={
                  key === sort.key ? (sort.order === 'asc' ? 'ascending' : 'descending') : undefined
                }
              >
                <UnstyledButton className={classes.sort} onClick={() => onSort(key)}>
                  {label}
                  {key === sort.key && <Arrow size={13} />}
                </UnstyledButton>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {spacer(first)}
          {rows.slice(first, last).map((row, index) => (
            <tr
              key={row.id}
              className={classes.row}
              data-selected={selectedIds.includes(row.id)}
              aria-rowindex={first + index + 2}
            >
              <td>
                <Checkbox
                  size="xs"
                  aria-label={`Select row ${first + index + 1}`}
                  checked={selectedIds.includes(row.id)}
                  onChange={() => onSelect(toggled(selectedIds, row.id))}
                />
              </td>
              {columns.map((column) => (
                <Cell key={column.key} column={column} row={row} />
              ))}
            </tr>
          ))}
          {spacer(rows.length - last)}
        </tbody>
      </table>
    </div>
  );
}
