import { z } from 'zod';
import { cents, quantity } from '../core/amounts';
import { between, dateText, id, keyOf, pick, shaped, text, whole } from '../core/fields';
import { area, givenArea } from '../core/geojson';
import {
  type MasterField,
  type MasterFields,
  type MasterList,
  type MasterValues,
  nameKeyOf,
} from './declare';

const MOST_NUMBER = 1e9;
const MOST_ROWS = 50;

/** A field's value once it is filled in. */
function filledIn(field: MasterField): z.ZodType {
  const missing = `Please select ${field.label.toLowerCase()}`;
  switch (field.type) {
    case 'text':
      return field.validator ? shaped(field.validator, 500) : text(200);
    case 'notes':
      return text(4000);
    case 'whole':
    case 'number':
      return (field.type === 'whole' ? whole : between)(
        field.least ?? 0,
        field.most ?? MOST_NUMBER,
      );
    case 'quantity':
      return quantity;
    case 'money':
      return cents;
    case 'limit':
      return z.union(
        [between(0, MOST_NUMBER), z.literal('none')],
        'Please enter a number, or "none"',
      );
    case 'flag':
      return z.boolean();
    case 'choice':
      return keyOf(field.labels, missing);
    case 'ref':
    case 'file':
      return pick(missing);
    case 'date':
      return dateText;
    case 'clock':
      return z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Please enter a time of day');
    case 'colour':
      return z.string().regex(/^#[\da-f]{6}$/i, 'Please enter a colour such as #1864ab');
    case 'area':
      return givenArea;
    case 'rows':
      return z.array(z.object(inputShape(field.fields))).max(MOST_ROWS);
  }
}

export function blankOf({ type, startsOn = false }: MasterField): unknown {
  if (type === 'rows') return [];
  return type === 'flag' ? startsOn : type === 'text' || type === 'notes' ? '' : null;
}

export function inputShape(fields: MasterFields): Record<string, z.ZodType> {
  const entries = Object.entries(fields).map(([key, field]): [string, z.ZodType] => {
    const [schema, blank] = [filledIn(field), blankOf(field)];
    const described = [field.label, field.unit && `(${field.unit})`].filter(Boolean).join(' ');
    const filled = schema.refine(
      (value) => value !== '',
      `Please enter ${field.label.toLowerCase()}`,
    );
    return [
      key,
      (field.required
        ? filled
        : (blank === null ? schema.nullable() : schema).default(blank)
      ).describe(described),
    ];
  });
  return Object.fromEntries(entries);
}

/** As a list gives them: with the names of what is referred to, and an area's acres for its shape. */
export function rowShape(fields: MasterFields): Record<string, z.ZodType> {
  const entries = Object.entries(fields).flatMap(([key, field]): [string, z.ZodType][] => {
    const { type } = field;
    if (type === 'rows') return [[nameKeyOf(key, field), z.string().nullable()]];
    if (type === 'area') return [['acres', z.number()]];
    if (type === 'ref' || type === 'file')
      return [
        [key, id.nullable()],
        [nameKeyOf(key), z.string().nullable()],
      ];
    const stored = { flag: z.boolean(), text: z.string(), notes: z.string() }[type as string];
    return [[key, stored ?? filledIn(field).nullable()]];
  });
  return Object.fromEntries(entries);
}

/** What only a single record has. */
export function detailShape(fields: MasterFields): Record<string, z.ZodType> {
  const entries = Object.entries(fields).flatMap(([key, field]): [string, z.ZodType][] => {
    if (field.type === 'rows') return [[key, z.array(z.object(rowShape(field.fields)))]];
    return field.type === 'area' ? [[key, area]] : [];
  });
  return Object.fromEntries(entries);
}

/** The faults that lie between fields. */
export function crossFaults(
  { fields, ranges = [], faults: own }: MasterList,
  values: MasterValues,
): Record<string, string> {
  const faults: Record<string, string> = {};
  const labelOf = (key: string) => `“${fields[key]?.label}”`;
  for (const [from, to] of ranges) {
    const [low, high] = [values[from], values[to]] as [
      number | string | null,
      number | string | null,
    ];
    if (low === null || high === null || low === 'none' || high === 'none' || high >= low) continue;
    faults[to] =
      `This may not be ${fields[to]?.type === 'date' ? 'before' : 'less than'} ${labelOf(from)}`;
  }
  if ('latitude' in fields && (values.latitude === null) !== (values.longitude === null))
    faults.longitude = 'Please enter both latitude and longitude, or neither';
  for (const [key, message] of Object.entries(own?.(values) ?? {}))
    if (message) faults[key] = message;
  return faults;
}
