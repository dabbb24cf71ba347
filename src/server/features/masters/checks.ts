import { sql } from 'kysely';
import type { Master, MasterRecord } from '../../../contract/masters';
import { type MasterList, type MasterValues, nameKeyOf } from '../../../contract/masters/declare';
import { MASTER_LISTS } from '../../../contract/masters/lists';
import { crossFaults } from '../../../contract/masters/schemas';
import { at } from '../../../domain/arrays';
import { nameSome, quoted } from '../../../domain/text';
import { localDate } from '../../../domain/time';
import { type Db, untyped } from '../../db/tables';
import { invalidField, invalidFields } from '../../records/refusal';
import { keepUpload } from '../../records/uploads';
import { usesOf } from '../../records/uses';
import type { Write } from '../../records/write';
import { readSettings } from '../settings/queries';
import { checkPicked, readOptions } from '../../records/options';

const LISTS: Record<string, MasterList | undefined> = MASTER_LISTS;

/** Checks what a record refers to, and gives the names of those records. */
export async function checkReferences(
  write: Write,
  { fields }: Master,
  values: MasterValues,
  before?: MasterRecord,
): Promise<MasterValues> {
  const names: MasterValues = {};
  for (const [key, field] of Object.entries(fields)) {
    const [id, isNew] = [values[key] as number | null, values[key] !== before?.[key]];
    if (field.type === 'file' && id !== null && isNew) await keepUpload(write, id);
    if (field.type !== 'ref') continue;
    names[nameKeyOf(key)] = null;
    if (id === null) continue;
    await checkPicked(write.trx, field.list, key, [id], isNew ? [] : [id]);
    const other = at(await readOptions(write.trx, field.list, LISTS[field.list]?.parent, id), 0);
    if (field.within && other.parent !== values[field.within]) {
      throw invalidField(
        key,
        `${quoted(other.name)} belongs to another ${fields[field.within]?.label.toLowerCase()}`,
      );
    }
    names[nameKeyOf(key)] = other.name;
  }
  return names;
}

const folded = (value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value);

async function checkUnique(db: Db, master: Master, values: MasterValues, id = 0): Promise<void> {
  for (const keys of master.unique ?? [['name']]) {
    const [first = 'name'] = keys;
    // A code that was left empty clashes with nothing.
    if (values[first] === '') continue;
    const others = await untyped(db)
      .selectFrom(master.key)
      .select([...keys, sql`name`.as('itsName')])
      .where('id', '<>', id)
      .execute();
    const twin = others.find((other: MasterValues) =>
      keys.every((key) => folded(other[key]) === folded(values[key])),
    );
    if (!twin) continue;
    const named = quoted(String(twin.itsName));
    throw invalidField(
      first,
      first === 'name' || master.nameOf
        ? `There is already ${named}`
        : `${named} already has this ${master.fields[first]?.label.toLowerCase()}`,
    );
  }
}

/** Imported history of unknown amount was measured in nothing, so it fixes no unit. */
const MEASURED = { treatment_products: sql<boolean>`quantity is not null` };

async function checkFixed(
  db: Db,
  { key: table, fields }: Master,
  values: MasterValues,
  before: MasterRecord,
): Promise<void> {
  const changed = Object.keys(fields).find(
    (key) => fields[key]?.fixedOnceUsed && values[key] !== before[key],
  );
  const uses = changed ? await usesOf(db, table, before.id, MEASURED) : [];
  if (changed && uses.length > 0)
    throw invalidField(changed, `This cannot change while it is used by ${nameSome(uses)}`);
}

export async function checkRecord(
  { trx: db, now }: Write,
  master: Master,
  values: MasterValues,
  before?: MasterRecord,
): Promise<void> {
  const faults = crossFaults(master, values);
  const today = localDate(now, (await readSettings(db)).TIME_ZONE);
  for (const [key, { isPast }] of Object.entries(master.fields))
    if (isPast && ((values[key] as string | null) ?? '') > today)
      faults[key] = 'This may not be after today';
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  await checkUnique(db, master, values, before?.id);
  if (before) await checkFixed(db, master, values, before);
}
