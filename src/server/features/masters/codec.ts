import type { MasterField, MasterFields, MasterValues } from '../../../contract/masters/declare';
import { squareMetres } from '../../../domain/geometry/measure';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { fromMillionths, toMillionths } from '../../../domain/stock/quantity';
import { toAcres } from '../../../domain/units';
import { geometryColumns } from '../../db/columns';

/** How each kind of field is kept in columns. */

function columnsFor(key: string, { type }: MasterField, value: unknown): object {
  if (type === 'rows') return {};
  if (type === 'limit')
    return { [key]: value === 'none' ? null : value, [`${key}IsNone`]: value === 'none' };
  if (type === 'quantity' && value !== null) return { [key]: toMillionths(value as number) };
  if (type !== 'area') return { [key]: value };
  return {
    ...geometryColumns(value as MultiPolygon),
    areaSquareMetres: squareMetres((value as MultiPolygon).coordinates),
  };
}

export function toColumns(fields: MasterFields, values: MasterValues): MasterValues {
  return Object.assign(
    {},
    ...Object.entries(fields).map(([key, field]) => columnsFor(key, field, values[key])),
  ) as MasterValues;
}

export function columnNames(fields: MasterFields): string[] {
  return Object.entries(fields).flatMap(([key, { type }]) => {
    if (type === 'rows') return [];
    return type === 'area'
      ? ['areaSquareMetres']
      : type === 'limit'
        ? [key, `${key}IsNone`]
        : [key];
  });
}

export function fromColumns(fields: MasterFields, stored: MasterValues): MasterValues {
  const row = { ...stored };
  for (const [key, { type }] of Object.entries(fields)) {
    if (type === 'limit' && stored[`${key}IsNone`]) row[key] = 'none';
    if (type === 'quantity' && stored[key] !== null)
      row[key] = fromMillionths(stored[key] as number);
    if (type === 'area') row.acres = toAcres(stored.areaSquareMetres as number);
  }
  return row;
}
