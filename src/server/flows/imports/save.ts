import { sql } from 'kysely';
import type { ImportResult } from '../../../contract/imports';
import { at, chunk, sum } from '../../../domain/arrays';
import { type ImportProblem, PROBLEM_LEVELS } from '../../../domain/import-problems';
import { lockRows } from '../../db/dialect';
import { type Tables, untyped } from '../../db/tables';
import { openBatch, rememberRows, touchBatch } from '../../features/imports/operations';
import type { Origin } from '../../features/imports/tables';
import { audit, type Snapshot } from '../../records/audit';
import type { Write } from '../../records/write';
import { ROWS_A_CHUNK } from '../../services/staging';
import { type Importer, importInBatch, pause } from '../import-batch';
import type { Plan, Planned } from './plan';
import { changedSince } from './row-problem';

/** Carries a result out of a transaction that must not be committed. */
export class Undone extends Error {
  constructor(readonly result: ImportResult) {
    super('The import was undone.');
  }
}

interface Saved extends Planned {
  id: number;
  version: number;
}

const bySeriousness = (problems: ImportProblem[]) =>
  problems.toSorted(
    (a, b) => PROBLEM_LEVELS.indexOf(a.level) - PROBLEM_LEVELS.indexOf(b.level) || a.row - b.row,
  );

export const countBad = (problems: ImportProblem[]) =>
  new Set(problems.filter(({ level }) => level === 'bad').map(({ row }) => row)).size;

function resultOf(plan: Plan, done: Planned[]): ImportResult {
  const [read, updated] = [plan.reading.rows.length, done.filter(({ known }) => known).length];
  return {
    read,
    created: done.length - updated,
    updated,
    skipped: read - sum(done.map(({ rows }) => rows.length)),
    unchanged: plan.unchanged,
    bad: countBad(plan.problems),
    problems: bySeriousness(plan.problems),
    notes: [...plan.notes],
    additions: plan.additions.lists,
  };
}

const inBulk = ({ handlers, planned }: Plan) =>
  'insert' in handlers ? planned.filter(({ known }) => !known) : [];
const singly = ({ handlers, planned }: Plan) =>
  'insert' in handlers ? planned.filter(({ known }) => known) : planned;

function snapshotOf({ kind }: Plan, asRead = '[]'): Snapshot {
  const rows = JSON.parse(asRead) as Snapshot[];
  const entries = Object.entries(kind.fields).flatMap(([key, { label }]) => {
    const values = rows
      .flatMap((row) => row[key] ?? [])
      .map((value) => (typeof value === 'object' ? Object.values(value).join(' ').trim() : value));
    return values.length > 0 ? [[label, values.length > 1 ? values : values[0]]] : [];
  });
  return Object.fromEntries(entries) as Snapshot;
}

async function saveOne(write: Write, plan: Plan, one: Planned): Promise<Saved> {
  const { handlers, kind, about, fileName } = plan;
  if (!one.known)
    return {
      ...one,
      version: 1,
      id: 'create' in handlers ? (await handlers.create(write, one.record)).id : 0,
    };
  const { id, asRead } = one.known;
  const stored = untyped(write.trx).selectFrom(kind.table).select('version').where('id', '=', id);
  const versionNow = async () => (await stored.executeTakeFirstOrThrow()).version as number;
  await lockRows(write.trx, kind.table as keyof Tables, [id]);
  const found = await versionNow();
  if (kind.isHistory && found !== (one.known.version ?? found)) throw changedSince(about.noun);
  await handlers.update(write, id, one.record, found);
  const version = await versionNow();
  // Other kinds are changed through operations that audit themselves.
  if (kind.isHistory) {
    const [before, after] = [snapshotOf(plan, asRead), snapshotOf(plan, one.asRead)];
    await audit(write, {
      entity: about.entity,
      id,
      version,
      action: 'corrected',
      subject: fileName,
      before,
      after,
    });
  }
  return { ...one, id, version };
}

/** These go through the same operations as a form's, and any of them may still be refused. */
async function saveSingly(importer: Importer, write: Write, plan: Plan): Promise<Saved[]> {
  const [saved, all] = [[] as Saved[], singly(plan)];
  await plan.additions.create(write);
  for (const [index, one] of all.entries()) {
    await sql`savepoint one_record`.execute(write.trx);
    try {
      saved.push(await saveOne(write, plan, one));
    } catch (error) {
      plan.reject(one.rows, error);
      await sql`rollback to savepoint one_record`.execute(write.trx);
    }
    await sql`release savepoint one_record`.execute(write.trx);
    if (index % 20 === 19) await pause(importer, index / all.length, 'inWrite');
  }
  return saved;
}

export const undone = (error: unknown): Undone => {
  if (error instanceof Undone) return error;
  throw error;
};

/** A dry run. What only saving can check is saved and then rolled back. */
export async function rehearse(importer: Importer, plan: Plan): Promise<ImportResult> {
  if (singly(plan).length === 0) return resultOf(plan, plan.planned);
  const rehearsal = importer.step(async (write): Promise<Undone> => {
    throw new Undone(
      resultOf(plan, [...(await saveSingly(importer, write, plan)), ...inBulk(plan)]),
    );
  });
  return (await rehearsal.catch(undone)).result;
}

interface Terms {
  origin: Origin;
  skipBadRows: boolean;
  /** Runs first in the write that publishes the import. */
  claim: (write: Write) => Promise<void>;
}

/** Saves all of a plan, or throws and leaves none of it. */
export async function save(importer: Importer, plan: Plan, terms: Terms): Promise<ImportResult> {
  const { handlers, about, fileName } = plan;
  const [fresh, inserted] = [inBulk(plan), [] as Saved[]];

  async function insert(write: Write, batchId: number, part: Planned[]): Promise<void> {
    const ids =
      'insert' in handlers
        ? await handlers.insert(
            write,
            part.map(({ record }) => record),
            batchId,
          )
        : [];
    inserted.push(...part.map((one, index) => ({ ...one, id: at(ids, index), version: 1 })));
  }

  async function finish(write: Write, importBatchId: number): Promise<ImportResult> {
    const saved = await saveSingly(importer, write, plan);
    const result = resultOf(plan, [...saved, ...fresh]);
    if (result.bad > 0 && !terms.skipBadRows) throw new Undone(result);
    for (const part of chunk(fresh.slice(inserted.length), ROWS_A_CHUNK)) {
      await pause(importer, inserted.length / fresh.length, 'inWrite');
      await insert(write, importBatchId, part);
    }
    await handlers.finish?.(write, inserted);
    const { entity } = about;
    const rows = [...saved, ...inserted].map(({ sourceKey, id, version, asRead }) => ({
      ...{ entity, sourceKey, importBatchId, asRead },
      recordId: id,
      recordVersion: version,
    }));
    await rememberRows(write, rows);
    const after = { fileName, added: result.created, changed: result.updated };
    if (rows.length > 0)
      await audit(write, { entity, id: null, importBatchId, action: 'imported', after });
    return result;
  }

  // New pick-list values cannot be hidden, so a file that needs any goes in by one transaction.
  const result = await (plan.kind.isBatched && plan.additions.lists.length === 0
    ? importInBatch(importer, { ...terms, rows: fresh, insert, finish })
    : importer.write(async (write) => {
        const batchId = await openBatch(write, terms.origin);
        await terms.claim(write);
        await touchBatch(write, batchId, { publish: true });
        return finish(write, batchId);
      }));
  await handlers.after?.(importer.services);
  return result;
}
