import type { Entity } from '../../contract/core/entities';
import type { HistoryEntry } from '../../contract/core/history';
import { fullName } from '../../contract/users';
import { unique } from '../../domain/arrays';
import { searchKey } from '../../domain/text';
import { compares } from '../db/conditions';
import type { Db } from '../db/tables';
import { userName } from './names';
import { Refusal } from './refusal';
import type { Write } from './write';

/** A record's stored fields, with names in place of foreign keys so that it reads on its own. */
export type Snapshot = Record<string, unknown>;

export interface AuditEntry {
  entity: Entity;
  /** Null for an import, which is one entry for all of its records. */
  id: number | null;
  action: string;
  /** What the log calls the record. Default: the name in its snapshot. */
  subject?: string;
  version?: number;
  importBatchId?: number;
  before?: Snapshot | undefined;
  after?: Snapshot | undefined;
}

type Actor = { id: number; firstName: string; lastName: string } | null;

/** Records who did what, and puts the change on the feed. */
export async function audit(write: Write<Actor>, entry: AuditEntry): Promise<void> {
  const { entity, id, action, before, after } = entry;
  const { name, blockName, fileName, actionType } = after ?? before ?? {};
  const subject = entry.subject ?? ((name ?? blockName ?? fileName ?? actionType ?? '') as string);
  await write.trx
    .insertInto('auditEntries')
    .values({
      at: write.now,
      userId: write.actor?.id ?? null,
      entity,
      entityId: id,
      entityVersion: entry.version ?? null,
      importBatchId: entry.importBatchId ?? null,
      action,
      subject,
      searchKey: searchKey(`${subject} ${write.actor ? fullName(write.actor) : ''}`),
      before: before ? JSON.stringify(before) : null,
      after: after ? JSON.stringify(after) : null,
    })
    .execute();
  write.changes.push({ entity, entityId: id });
}

/** A feature's way to finish a change: it reads the record back, audits it and returns it. */
export function auditor<R extends { id: number; version: number }>(
  entity: Entity,
  load: (db: Db, id: number) => Promise<R>,
  snapshot: (record: R) => Snapshot,
) {
  return async (write: Write<Actor>, action: string, subject: number | R): Promise<R> => {
    const before = typeof subject === 'number' ? undefined : subject;
    const after = await load(write.trx, before?.id ?? (subject as number));
    const { id, version } = after;
    await audit(write, {
      entity,
      id,
      version,
      action,
      before: before && snapshot(before),
      after: snapshot(after),
    });
    return after;
  };
}

export function pickFields<R, K extends keyof R>(record: R, keys: readonly K[]): Pick<R, K> {
  return Object.fromEntries(keys.map((key) => [key, record[key]])) as Pick<R, K>;
}

export function differences(
  beforeJson: string | null,
  afterJson: string | null,
): HistoryEntry['changes'] {
  const before = JSON.parse(beforeJson ?? '{}') as Snapshot;
  const after = JSON.parse(afterJson ?? '{}') as Snapshot;
  return unique([...Object.keys(after), ...Object.keys(before)])
    .filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]))
    .map((field) => ({ field, before: before[field] ?? null, after: after[field] ?? null }));
}

export async function readHistory(
  db: Db,
  entity: Entity,
  id: number,
  { fromVersion, importBatchId }: { fromVersion?: number; importBatchId?: number | null } = {},
): Promise<HistoryEntry[]> {
  const broughtBy = db
    .selectFrom('importedRows')
    .select('importBatchId')
    .where('entity', '=', entity)
    .where('recordId', '=', id);
  const rows = await db
    .selectFrom('auditEntries')
    .select([
      'id',
      'at',
      'action',
      'before',
      'after',
      userName<string | null>('auditEntries.userId').as('userName'),
    ])
    .where('entity', '=', entity)
    .where((eb) =>
      eb.or([
        eb('entityId', '=', id),
        eb('importBatchId', '=', importBatchId ?? broughtBy.limit(1)),
      ]),
    )
    .where(compares('entityVersion', '>=', fromVersion))
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ before, after, ...entry }) => ({
    ...entry,
    changes: differences(before, after),
  }));
}

/** Refuses an update that was made from an older version, and says who changed what since. */
export async function checkVersion(
  db: Db,
  entity: Entity,
  record: { id: number; version: number; name?: string },
  seen: number,
): Promise<void> {
  if (record.version === seen) return;
  const edits = await readHistory(db, entity, record.id, { fromVersion: seen + 1 });
  const who = edits[0]?.userName ?? 'Someone';
  throw new Refusal(
    'stale',
    `${who} changed ${record.name ?? 'this record'} after you opened it.`,
    { edits },
  );
}
