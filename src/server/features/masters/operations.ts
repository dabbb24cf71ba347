import type { Expression, SqlBool } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import { type Master, type MasterRecord, MASTERS } from '../../../contract/masters';
import { type MasterList, type MasterValues, nameKeyOf } from '../../../contract/masters/declare';
import type { Settings } from '../../../contract/settings';
import type { FieldValues } from '../../../domain/forms/fields';
import { searchKey } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import { lockRows, lockSection } from '../../db/dialect';
import { type Db, type Tables, untyped } from '../../db/tables';
import { audit, auditor, checkVersion, type Snapshot } from '../../records/audit';
import { checkUnused } from '../../records/uses';
import type { Write } from '../../records/write';
import { answerLines, answersToStore } from '../forms/queries';
import { checkRecord, checkReferences } from './checks';
import { toColumns } from './codec';
import { formOf, readRecord, selectRecords, toRow } from './queries';

/** A list's own rules, beyond what its declaration can say. */
export interface MasterRules {
  /** Which records its list shows, where a setting decides. */
  isListed?: (settings: Settings) => Expression<SqlBool>;
  /** Refuses values, or gives them back tidied. */
  check?: (write: Write, values: MasterValues, before?: MasterRecord) => Promise<MasterValues>;
  /** Refuses a deletion for a reason that the foreign keys do not show. */
  deleting?: (write: Write, record: MasterRecord) => Promise<void>;
  /** In the same transaction as any change. There is no `after` once a record is deleted. */
  changed?: (
    write: Write,
    change: { before?: MasterRecord | undefined; after?: MasterRecord },
  ) => Promise<void>;
}

export type RuledMaster = Master & MasterRules;

function snapshot({ fields, list }: Master, record: MasterRecord): Snapshot {
  const entries = Object.entries(fields).map(([key, field]): [string, unknown] => {
    if (field.type === 'area') return [key, record[key]];
    if (field.type !== 'rows')
      return [
        list.columns[nameKeyOf(key)]?.label ?? key,
        list.columns[nameKeyOf(key)]?.value(record),
      ];
    const describe = (row: MasterValues) =>
      Object.entries(field.fields).flatMap(([part, { unit = '' }]) =>
        row[part] === null ? [] : [`${row[part] as string} ${unit}`.trim()],
      );
    return [field.label, (record[key] as MasterValues[]).map((row) => describe(row).join(' '))];
  });
  return {
    name: record.name,
    ...Object.fromEntries(entries),
    active: record.active,
    answers: answerLines(record),
  };
}

async function finish(
  write: Write,
  master: RuledMaster,
  action: string,
  subject: number | MasterRecord,
): Promise<MasterRecord> {
  const load = (db: Db, id: number): Promise<MasterRecord> => readRecord(db, master, id);
  const after = await auditor(master.key, load, (record) => snapshot(master, record))(
    write,
    action,
    subject,
  );
  await master.changed?.(write, {
    before: typeof subject === 'number' ? undefined : subject,
    after,
  });
  return after;
}

/** Short texts, such as codes and plates, are searched along with the name. */
function namingColumns({ fields, nameOf }: MasterList, values: MasterValues) {
  const name = nameOf ? nameOf(values as Record<string, string>) : (values.name as string);
  const texts = Object.keys(fields).filter((key) => fields[key]?.type === 'text');
  return {
    ...nameColumns(name),
    searchKey: searchKey([name, ...texts.map((key) => values[key])].join(' ')),
  };
}

async function columnsOf(
  write: Write,
  master: RuledMaster,
  given: MasterValues,
  before?: MasterRecord & { storedAnswers: string },
) {
  const named = { ...given, ...(await checkReferences(write, master, given, before)) };
  const values = (await master.check?.(write, named, before)) ?? named;
  await checkRecord(write, master, values, before);
  const answers = await answersToStore(
    write.trx,
    formOf(master),
    values.answers as FieldValues | undefined,
    before?.storedAnswers,
  );
  return { ...namingColumns(master, values), ...toColumns(master.fields, values), answers };
}

async function saveRows(
  { trx }: Write,
  { fields }: Master,
  id: number,
  values: MasterValues,
): Promise<void> {
  for (const [key, field] of Object.entries(fields)) {
    if (field.type !== 'rows') continue;
    await untyped(trx).deleteFrom(field.table).where(field.owner, '=', id).execute();
    const rows = (values[key] as MasterValues[]).map((row) => ({
      ...toColumns(field.fields, row),
      [field.owner]: id,
    }));
    if (rows.length > 0) await untyped(trx).insertInto(field.table).values(rows).execute();
  }
}

/** Records that are named after this one follow its new name. */
async function renameDependents({ trx }: Write, renamed: Master, id: number): Promise<void> {
  for (const master of Object.values(MASTERS).filter(({ nameOf }) => nameOf)) {
    for (const [key, field] of Object.entries(master.fields)) {
      if (field.type !== 'ref' || field.list !== renamed.key) continue;
      for (const stored of await selectRecords(trx, master).where(key, '=', id).execute()) {
        const row = toRow(master, stored);
        await untyped(trx)
          .updateTable(master.key)
          .set(namingColumns(master, row))
          .where('id', '=', row.id)
          .execute();
      }
    }
  }
}

async function claim({ trx }: Write, master: Master, id: number, version: number) {
  await lockSection(trx, master.key);
  await lockRows(trx, master.key as keyof Tables, [id]);
  const record = await readRecord(trx, master, id);
  await checkVersion(trx, master.key, record, version);
  return record;
}

function store(
  { trx }: Write,
  { key }: Master,
  { id, version }: MasterRecord,
  columns: MasterValues,
) {
  return untyped(trx)
    .updateTable(key)
    .set({ ...columns, version: version + 1 })
    .where('id', '=', id)
    .execute();
}

export async function createRecord(
  write: Write,
  master: RuledMaster,
  values: MasterValues,
): Promise<MasterRecord> {
  await lockSection(write.trx, master.key);
  const columns = await columnsOf(write, master, values);
  const { id } = await untyped(write.trx)
    .insertInto(master.key)
    .values(columns)
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveRows(write, master, id as number, values);
  return finish(write, master, 'created', id as number);
}

export async function updateRecord(
  write: Write,
  master: RuledMaster,
  id: number,
  changes: Changes<MasterValues>,
): Promise<MasterRecord> {
  const before = await claim(write, master, id, changes.version);
  const values = { ...before, answers: undefined, ...changes };
  const columns = await columnsOf(write, master, values, before);
  await store(write, master, before, columns);
  await saveRows(write, master, id, values);
  if (columns.name !== before.name) await renameDependents(write, master, id);
  return finish(write, master, 'edited', before);
}

export async function setRecordActive(
  write: Write,
  master: RuledMaster,
  id: number,
  { active, version }: { active: boolean; version: number },
): Promise<MasterRecord> {
  const before = await claim(write, master, id, version);
  // Rules compare a record only with active ones, which may have come meanwhile.
  if (active && !before.active) await master.check?.(write, before, before);
  await store(write, master, before, { active });
  return finish(write, master, active ? 'activated' : 'deactivated', before);
}

export async function deleteRecord(
  write: Write,
  master: RuledMaster,
  id: number,
  version: number,
): Promise<void> {
  const before = await claim(write, master, id, version);
  await checkUnused(write.trx, master.key, before);
  await master.deleting?.(write, before);
  await untyped(write.trx).deleteFrom(master.key).where('id', '=', id).execute();
  await audit(write, {
    entity: master.key,
    id,
    action: 'deleted',
    before: snapshot(master, before),
  });
  await master.changed?.(write, { before });
}
