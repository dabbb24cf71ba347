import { formatCents } from '../../domain/money';
import { formatQuantity } from '../../domain/stock/quantity';
import { count } from '../../domain/text';
import { type Clock, formatDateTime, formatDay, formatMonth } from '../../domain/time-text';
import { formatNumber, round } from '../../domain/units';
import type { ReportCells, ReportColumn, ReportFigure, ReportTable } from './report';

/** A report's figures as people read them, the same on screen and on paper. */

const FIGURES: ReportColumn['type'][] = ['number', 'quantity', 'dollars'];

function textOf(column: ReportColumn, cells: ReportCells, clock: Clock): string {
  const { key, type, decimals, unitIn, ifEmpty = '' } = column;
  const cell = cells[key];
  if (cell === undefined) return '';
  if (cell === null) return ifEmpty;
  if (typeof cell === 'string') {
    if (type === 'day') return formatDay(cell, clock);
    if (type === 'month') return formatMonth(cell, clock);
    return type === 'instant' ? formatDateTime(cell, clock) : cell;
  }
  if (type === 'id') return String(cell);
  if (type === 'dollars') return formatCents(cell * 100);
  const figure =
    type === 'quantity'
      ? formatQuantity(round(cell, Math.abs(cell) < 10 ? 4 : 2))
      : formatNumber(cell, decimals);
  return `${figure} ${cells[unitIn ?? ''] ?? ''}`.trim();
}

/** A spreadsheet has a column for everything. A page stacks some of them, so that it fits. */
export function pageLayout({ columns, total }: ReportTable, clock: Clock) {
  const leading = columns.filter(
    ({ key, under }) => !under && !columns.some(({ unitIn }) => unitIn === key),
  );
  /** For each column, its own text and then a line for each that is stacked under it. */
  const linesOf = (cells: ReportCells) =>
    leading.map((column) => [
      textOf(column, cells, clock),
      ...columns.flatMap((other) => {
        const text = other.under === column.key && textOf(other, cells, clock);
        return text ? `${other.label}: ${text}` : [];
      }),
    ]);
  return {
    columns: leading.map(({ label, type }) => ({ label, isFigure: FIGURES.includes(type) })),
    linesOf,
    totalLines: total && linesOf(total).with(0, ['Total']),
  };
}

export function figureText(value: number | null, decimals: number, unknown = 0): string {
  if (unknown > 0) return value ? `≥ ${formatNumber(value, decimals)}` : 'Unknown';
  return value === null ? 'No data' : formatNumber(value, decimals);
}

export function changeText({ value, yearBefore, decimals, unknown }: ReportFigure): string {
  if (unknown > 0) return `No amount is known for ${count(unknown, 'record')}`;
  if (yearBefore === null) return 'No data a year earlier';
  const before = `${formatNumber(yearBefore, decimals)} a year earlier`;
  const percent = value === null || !yearBefore ? 0 : Math.round((value / yearBefore - 1) * 100);
  if (percent === 0) return before;
  return `${percent > 0 ? 'Up' : 'Down'} ${formatNumber(Math.abs(percent))}% from ${before}`;
}
