import { sql } from 'kysely';
import type { Option } from '../../contract/core/fields';
import { quoted, toWords } from '../../domain/text';
import { type Db, untyped } from '../db/tables';
import { invalidField } from './refusal';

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

/** The name of what one field picks, once it has passed `checkPicked`. */
export async function pickedName<Field extends string>(
  db: Db,
  table: string,
  field: Field,
  input: Record<Field, number | null>,
  before?: Record<Field, number | null>,
): Promise<string | null> {
  const id = input[field];
  await checkPicked(db, table, field, [id], [before?.[field]]);
  return id === null ? null : ((await readOptions(db, table, undefined, id))[0]?.name ?? null);
}
