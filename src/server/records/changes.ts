import type { Entity } from '../../contract/core/entities';
import type { Change } from '../../contract/system';
import { isOneOf } from '../db/conditions';
import type { Db } from '../db/tables';

export async function lastChangeNumber(db: Db): Promise<number> {
  const counter = await db.selectFrom('changeCounter').select('number').executeTakeFirstOrThrow();
  return counter.number;
}

export async function lastChangeTo(db: Db, entities: readonly Entity[]): Promise<number> {
  const numbers = await Promise.all(
    entities.map(async (entity) => {
      const query = db.selectFrom('changes').where('entity', '=', entity);
      const row = await query
        .select((eb) => eb.fn.max<number | null>('number').as('last'))
        .executeTakeFirst();
      return row?.last ?? 0;
    }),
  );
  return Math.max(0, ...numbers);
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
