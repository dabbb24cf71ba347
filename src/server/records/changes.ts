import { sql } from 'kysely';
import type { Entity } from '../../contract/core/entities';
import type { Change } from '../../contract/system';
import { at } from '../../domain/arrays';
import { isOneOf } from '../db/conditions';
import { runOf } from '../db/dialect';
import type { Db } from '../db/tables';

export async function lastChangeNumber(db: Db): Promise<number> {
  const counter = await db.selectFrom('changeCounter').select('number').executeTakeFirstOrThrow();
  return counter.number;
}

/** A text that differs once any of these has changed: the run, a hyphen and the change's number. */
export async function versionOf(db: Db, entities: readonly Entity[]): Promise<string> {
  const lasts = entities.map(
    (entity) => sql`union all select max(number) from changes where entity = ${entity}`,
  );
  const { rows } = await sql<{
    version: string;
  }>`select ${runOf(db)} || '-' || max(number) as version
    from (select 0 as number ${sql.join(lasts, sql` `)}) as lasts`.execute(db);
  return at(rows, 0).version;
}

export function changesAfter(
  db: Db,
  number: number,
  most: number,
  entities?: readonly Entity[],
): Promise<Change[]> {
  return db
    .selectFrom('changes')
    .select(['number', 'entity', 'entityId as id'])
    .where('number', '>', number)
    .where(isOneOf('entity', entities))
    .orderBy('number')
    .limit(most)
    .execute();
}
