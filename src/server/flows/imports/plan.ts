import { ZodError } from 'zod';
import type { ImportKind } from '../../../contract/imports';
import { at, groupBy } from '../../../domain/arrays';
import type { ImportProblem } from '../../../domain/import-problems';
import { isAllowed, type Module } from '../../../domain/rights';
import { inSentence, nameSome } from '../../../domain/text';
import { localDate } from '../../../domain/time';
import { readImportedRows, wasReadBefore } from '../../features/imports/queries';
import { readSettings } from '../../features/settings/queries';
import { Refusal } from '../../records/refusal';
import { giveWay } from '../../services/give-way';
import type { Importer } from '../import-batch';
import { Additions } from './additions';
import { filledIn, type Kind, refuse, type Row, RowProblem } from './kind';
import { pickerOf } from './picker';
import type { Reading } from './read-file';
import { changedSince } from './row-problem';

/** One record of a file, checked and ready. */
export interface Planned {
  sourceKey: string;
  rows: Row[];
  record: unknown;
  asRead: string;
  /** The record that it changes, if it is not new, and what the source said before. */
  known: { id: number; asRead?: string; version?: number } | undefined;
}

interface Given {
  about: ImportKind;
  kind: Kind;
  reading: Reading;
  fileName: string;
  /** Tells this file, or this layer of it, from all others. */
  fileKey: string;
  createMissing: boolean;
}

const BETWEEN_PAUSES = 500;

function groupsOf({ kind, reading, fileKey }: Given): Map<string, Row[]> {
  const { keyOf = (row: Row) => (row.sourceId ?? null) as string | null, joinsRows } = kind;
  const firstRows = new Map<string, number>();
  return groupBy(reading.rows, (row) => {
    const key = keyOf(row);
    if (key !== null) return `id ${key}`;
    const shared = typeof joinsRows === 'function' ? joinsRows(row) : String(row.number);
    if (!firstRows.has(shared)) firstRows.set(shared, row.number);
    return `file ${fileKey} ${firstRows.get(shared)}`;
  });
}

const valuesIn = (rows: Row[]) =>
  JSON.stringify(
    rows.map(({ number: _number, shape, ...values }) =>
      filledIn({ ...values, shape: shape?.hash }),
    ),
  );

/** A form's message, worded to follow a row and a column. */
const asCause = (message: string) => inSentence(message).replace(/\.$/, '');

function asRowProblem(error: unknown): RowProblem {
  if (error instanceof RowProblem) return error;
  if (error instanceof ZodError)
    return refuse(String(error.issues[0]?.path[0]), asCause(at(error.issues, 0).message));
  if (error instanceof Refusal)
    return refuse(Object.keys(error.extras.errors ?? {})[0] ?? '', asCause(error.message));
  throw error;
}

/** Decides what becomes of every row, without writing anything. */
export async function planImport(importer: Importer, given: Given) {
  const { db, actor, now } = importer;
  const { about, kind, reading, fileName, createMissing } = given;
  const [notes, settings] = [new Set(reading.notes), importer.settings ?? (await readSettings(db))];
  const problems = reading.faults.map(({ row, column, cause }): ImportProblem => ({
    row,
    column,
    message: cause,
    level: 'bad',
  }));
  const faulty = new Set(problems.map(({ row }) => row));
  const columnOf = (key: string) => reading.mapping[key] ?? kind.fields[key]?.label ?? '';
  const additions = new Additions((module: Module) => {
    if (!createMissing) return 'adding unknown values is switched off';
    return isAllowed(actor, { module, right: 'add' }) ? null : 'your access group may not add it';
  });

  /** A record goes in whole or not at all, or a collection would lose one of its species. */
  function reject(rows: Row[], error: unknown): void {
    const { level, field, message, row: culprit = at(rows, 0).number } = asRowProblem(error);
    for (const { number: row } of rows.filter(({ number }) => !faulty.has(number))) {
      if (row === culprit || level !== 'bad')
        problems.push({ row, column: columnOf(field), message, level });
      else
        problems.push({
          row,
          column: '',
          message: `it belongs with row ${culprit}, which is bad`,
          level,
        });
    }
  }

  let cautions: ImportProblem[] = [];
  const handlers = await kind.prepare({
    ...{ db, settings, now, fileName, additions },
    today: localDate(now, settings.TIME_ZONE),
    rows: reading.rows,
    picker: pickerOf(db, additions),
    note: (text) => notes.add(text),
    caution: ({ number: row }, key, message) =>
      cautions.push({ row, column: columnOf(key), message, level: 'caution' }),
  });
  const groups = groupsOf(given);
  const earlier = await readImportedRows(db, about.entity, kind.table, [...groups.keys()]);

  function planOne(sourceKey: string, rows: Row[]): Planned | null {
    const [first, asRead, before] = [at(rows, 0), valuesIn(rows), earlier.get(sourceKey)];
    const spoilt = rows.find(({ number }) => faulty.has(number));
    if (spoilt) throw refuse('', '', spoilt);
    if (before?.asRead === asRead) return null;
    if (before && kind.isHistory && before.version !== before.recordVersion)
      throw changedSince(about.noun);
    const id = before?.id ?? handlers.twinOf?.(first);
    if (id && !isAllowed(actor, { module: about.module, right: 'edit' }))
      throw refuse('', `it would change a ${about.noun}, which your access group may not do`);
    const record = handlers.check(first, rows, id);
    return {
      sourceKey,
      rows,
      record,
      asRead,
      known: id ? { id, asRead: before?.asRead, version: before?.version } : undefined,
    };
  }

  const planned: Planned[] = [];
  let [unchanged, seen] = [0, 0];
  for (const [sourceKey, all] of groups) {
    const rows = kind.joinsRows ? all : all.slice(0, 1);
    for (const repeat of all.slice(rows.length))
      reject([repeat], refuse('sourceId', `row ${at(rows, 0).number} is the same ${about.noun}`));
    cautions = [];
    try {
      const one = planOne(sourceKey, rows);
      if (one) planned.push(one);
      else unchanged += rows.length;
      problems.push(...cautions);
      additions.settle(true);
    } catch (error) {
      additions.settle(false);
      reject(rows, error);
    }
    if (++seen % BETWEEN_PAUSES === 0) await giveWay();
  }
  const unread = reading.headers.filter((one) => !Object.values(reading.mapping).includes(one));
  // A GIS file's spare attributes are no loss, but a column of a legal record may be.
  if (kind.isHistory && unread.length > 0)
    notes.add(`These columns are not read: ${nameSome(unread, 12)}.`);
  const unnamed = planned.filter(({ sourceKey, known }) => !known && sourceKey.startsWith('file '));
  if (
    await wasReadBefore(
      db,
      about.entity,
      unnamed.map(({ asRead }) => asRead),
    )
  )
    notes.add(
      'Some rows are just like ones that an earlier file brought in. With no source id they will be added again, so import only the new rows.',
    );
  return { ...given, handlers, additions, planned, unchanged, problems, notes, reject };
}
export type Plan = Awaited<ReturnType<typeof planImport>>;
