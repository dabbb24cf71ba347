import type { Entity } from '../../contract/core/entities';
import type { Db } from '../db/tables';
import { versionOf } from './changes';

/**
 * Shares a costly answer that is the same for everyone, until one of the entities changes on any
 * server. The clock can change it too, so it lasts a minute at most.
 */
export function remembered<T>(
  entities: readonly Entity[],
  read: (db: Db, now: string) => Promise<T>,
) {
  const memory = new WeakMap<Db, { stamp: string; answer: Promise<T> }>();
  return async (db: Db, now: string): Promise<T> => {
    const stamp = `${await versionOf(db, entities)} ${now.slice(0, 'yyyy-MM-ddTHH:mm'.length)}`;
    const held = memory.get(db);
    if (held?.stamp === stamp) return held.answer;
    const answer = read(db, now);
    memory.set(db, { stamp, answer });
    answer.catch(() => memory.delete(db));
    return answer;
  };
}
