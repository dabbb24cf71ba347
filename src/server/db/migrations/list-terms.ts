import { searchKey, sortKey } from '../../../domain/text';
import type { SchemaTerms } from '../schema-terms';

/** The short texts by which a record is found, besides its name. */
const SEARCHED = /(code|acronym|symbol|_name|_label)$/;

/** Shorthand for the tables of master lists. Released migrations use it, so it only ever grows. */
export function listTerms(t: SchemaTerms) {
  const typed =
    (type: string) =>
    (...names: string[]) =>
      names.map((name) => `${name} ${type}`);
  return {
    list: (table: string, ...columns: string[][]) => `create table ${table} (
      id ${t.id},
      version integer not null default 1,
      name text not null,
      search_key text not null,
      sort_key ${t.sortKey} not null,
      active boolean not null default true,
      answers ${t.json} not null default '[]',
      ${columns.flat().join(', ')}
    )`,
    text: typed("text not null default ''"),
    /** A choice, a colour or a time of day. */
    word: typed('text'),
    whole: typed('integer'),
    real: typed(t.real),
    /** Cents, or millionths of a quantity. */
    scaled: typed('bigint'),
    flag: typed('boolean not null default false'),
    day: typed('date'),
    ref: (name: string, table: string) => [`${name}_id integer references ${table} (id)`],
    limit: (...names: string[]) =>
      names.flatMap((name) => [
        `${name} ${t.real}`,
        `${name}_is_none boolean not null default false`,
      ]),
    /** Rows whose first value is the name. They are numbered from 1, in order. */
    seed: (table: string, columns: string, rows: [string, ...Literal[]][]) => {
      const isSearched = columns.split(', ').map((column) => SEARCHED.test(column));
      const values = rows.map(([name, ...rest]) => {
        const words = [name, ...rest.filter((_, index) => isSearched[index])].join(' ');
        return `(${[name, searchKey(words), sortKey(name), ...rest].map(literal).join(', ')})`;
      });
      return `insert into ${table} (name, search_key, sort_key, ${columns}) values ${values.join(', ')}`;
    },
  };
}

/** Columns that many tables have. */
export function commonColumns(t: SchemaTerms) {
  const box = ['west', 'south', 'east', 'north']
    .map((edge) => `${edge} ${t.real} not null`)
    .join(', ');
  return {
    box,
    spatial: `${box}, geometry ${t.bytes} not null`,
    searchable: `name text not null, search_key text not null, sort_key ${t.sortKey} not null`,
    authored: `created_at ${t.instant} not null, created_by integer not null references users (id)`,
  };
}

type Literal = string | number | boolean | null;

const literal = (value: Literal) =>
  typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);

/** Rows of text, written one after another as "a, b; c, d". */
export const rowsOf = (text: string) =>
  text.split(';').map((row) => row.split(',').map((cell) => cell.trim()) as [string, ...string[]]);
