import { sql } from 'kysely';
import type { Option } from '../../../contract/core/fields';
import type { Master, MasterRecord, MasterRow } from '../../../contract/masters';
import { type MasterValues, nameKeyOf } from '../../../contract/masters/declare';
import { quoted, toWords } from '../../../domain/text';
import { readArea } from '../../db/columns';
import type { Db } from '../../db/tables';
import { found, invalidField } from '../../records/refusal';
import { answerLines, answersOf } from '../forms/queries';
import { columnNames, fromColumns, untyped } from './codec';

export const formOf = ({ key }: Master) => [{ source: 'masterLists' as const, owner: key }];

export function selectRecords(db: Db, { key: table, fields }: Master) {
  const names = Object.entries(fields).flatMap(([key, field]) => {
    if (field.type === 'rows')
      return [
        sql`(select string_agg(name, ', ' order by id) from ${sql.table(field.table)} where ${sql.ref(field.owner)} = ${sql.ref(`${table}.id`)})`.as(
          nameKeyOf(key, field),
        ),
      ];
    const other = field.type === 'ref' ? field.list : field.type === 'file' && 'uploads';
    return other
      ? [
          sql`(select name from ${sql.table(other)} as other where other.id = ${sql.ref(`${table}.${key}`)})`.as(
            nameKeyOf(key),
          ),
        ]
      : [];
  });
  return untyped(db)
    .selectFrom(table)
    .select(['id', 'version', 'name', 'active', ...columnNames(fields)])
    .select([...names, sql`cast(answers as text)`.as('answerSummary')]);
}

export const toRow = ({ fields }: Master, stored: MasterValues) =>
  fromColumns(fields, stored) as MasterRow;

export async function readRecord(
  db: Db,
  master: Master,
  id: number,
): Promise<MasterRecord & { storedAnswers: string }> {
  const fields = Object.entries(master.fields);
  const shapes = fields.filter(([, { type }]) => type === 'area').map(([key]) => key);
  const stored = await selectRecords(db, master)
    .select(['answers', ...shapes])
    .where('id', '=', id)
    .executeTakeFirst();
  const row = toRow(master, found(stored, master.noun, id));
  for (const [key, field] of fields) {
    if (field.type === 'area') row[key] = readArea(row[key] as Uint8Array);
    if (field.type !== 'rows') continue;
    const children = await untyped(db)
      .selectFrom(field.table)
      .select(columnNames(field.fields))
      .where(field.owner, '=', id)
      .orderBy('id')
      .execute();
    row[key] = children.map((child) => fromColumns(field.fields, child));
  }
  const storedAnswers = row.answers as string;
  const answered = await answersOf(db, formOf(master), storedAnswers);
  return { ...row, storedAnswers, ...answered, answerSummary: answerLines(answered).join('; ') };
}

/** Any list with names, master or not, as a picker wants it. */
export async function readOptions(
  db: Db,
  table: string,
  parent?: string,
  id?: number,
): Promise<Option[]> {
  let query = untyped(db)
    .selectFrom(table)
    .select(['id', 'name', 'active'])
    .orderBy('sortKey')
    .orderBy('id');
  if (parent) query = query.select(sql.ref(parent).as('parent'));
  return (await (id ? query.where('id', '=', id) : query).execute()) as Option[];
}

/** Refuses a field's ids unless each is active in its list, or is one that the record already had. */
export async function checkPicked(
  db: Db,
  table: string,
  field: string,
  ids: (number | null)[],
  kept: (number | null | undefined)[] = [],
): Promise<void> {
  for (const id of ids) {
    if (id === null || kept.includes(id)) continue;
    const [option] = await readOptions(db, table, undefined, id);
    if (!option?.active)
      throw invalidField(
        field,
        option ? `${quoted(option.name)} is inactive` : `There is no ${id} in ${toWords(table)}`,
      );
  }
}
