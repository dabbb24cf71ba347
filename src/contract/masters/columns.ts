import { z } from 'zod';
import { yesOrNo } from '../../domain/text';
import { commaList, dateText, idText, keyOf } from '../core/fields';
import type { Column } from '../core/list';
import { type MasterField, type MasterList, type MasterValues, nameKeyOf } from './declare';

type Cell = string | number | null;

function columnOf(key: string, field: MasterField): [string, Column<MasterValues>][] {
  const { type, unit, listed } = field;
  const name = type === 'area' ? 'acres' : nameKeyOf(key, field);
  const label =
    type === 'money' ? `${field.label} ($)` : unit ? `${field.label} (${unit})` : field.label;
  const value = (row: MasterValues): Cell => {
    const cell = row[name] as Cell | boolean;
    if (typeof cell === 'boolean') return yesOrNo(cell);
    if (cell === null || cell === '') return null;
    if (field.type === 'choice') return field.labels[cell] ?? null;
    return type === 'money'
      ? Number(cell) / 100
      : cell === 'none' && type === 'limit'
        ? 'None on the label'
        : cell;
  };
  const decimals = { money: 2, area: 3 }[type as string];
  return [
    [
      name,
      {
        label,
        value,
        optional: !listed,
        ...(decimals && { decimals }),
        ...(type === 'date' && { time: 'day' }),
      },
    ],
  ];
}

export function columnsOf({
  nameLabel = 'Name',
  fields,
}: MasterList): Record<string, Column<MasterValues>> {
  return {
    id: { label: 'ID', value: (row) => row.id as number, optional: true },
    name: { label: nameLabel, value: (row) => row.name as string },
    ...Object.fromEntries(Object.entries(fields).flatMap(([key, field]) => columnOf(key, field))),
    answerSummary: {
      label: 'Answers',
      value: (row) => row.answerSummary as string,
      optional: true,
    },
    active: { label: 'Active', value: (row) => yesOrNo(row.active === true) },
  };
}

/** A choice or a reference filters by a list of values, a flag by one, and a date by a range. */
export function filtersOf({ fields }: MasterList): Record<string, z.ZodType> {
  const entries = Object.entries(fields).flatMap(([key, field]): [string, z.ZodType][] => {
    if (field.type === 'choice') return [[key, commaList(keyOf(field.labels))]];
    if (field.type === 'ref') return [[key, commaList(idText)]];
    if (field.type === 'flag') return [[key, z.stringbool()]];
    return field.type === 'date'
      ? [
          [`${key}From`, dateText],
          [`${key}To`, dateText],
        ]
      : [];
  });
  return {
    active: z.stringbool().optional(),
    ...Object.fromEntries(entries.map(([key, schema]) => [key, schema.optional()])),
  };
}
