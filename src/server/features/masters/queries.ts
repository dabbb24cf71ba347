import { sql } from 'kysely';
import type { Master, MasterRecord, MasterRow } from '../../../contract/masters';
import { type MasterValues, nameKeyOf } from '../../../contract/masters/declare';
import { readArea } from '../../db/columns';
import { type Db, untyped } from '../../db/tables';
import { found } from '../../records/refusal';
import { answerLines, answersOf } from '../forms/queries';
import { columnNames, fromColumns } from './codec';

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
    .select([...names, sql`cast(answers as text)`.as('storedAnswers')]);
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
    .select(shapes)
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
  const storedAnswers = row.storedAnswers as string;
  const answered = await answersOf(db, formOf(master), storedAnswers);
  return { ...row, storedAnswers, ...answered, answerSummary: answerLines(answered).join('; ') };
}
