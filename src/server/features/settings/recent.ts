import type { AllSettings } from '../../../contract/settings';
import type { Database } from '../../db/database';
import { readSettings } from './queries';

/** Covers the time for which news from another server could be missed. */
const MOST_MILLISECONDS = 1000;

const memories = new WeakMap<Database, { until: number; settings?: Promise<AllSettings> }>();

/** The settings, read again only after a change. It spares every signed-in call one query. */
export function recentSettings(database: Database): Promise<AllSettings> {
  const memory = memories.get(database) ?? { until: 0 };
  const forget = () => void (memory.until = 0);
  if (!memories.has(database)) {
    memories.set(database, memory);
    database.listen(forget);
  }
  if (memory.settings && performance.now() < memory.until) return memory.settings;
  memory.until = performance.now() + MOST_MILLISECONDS;
  memory.settings = readSettings(database.read);
  memory.settings.catch(forget);
  return memory.settings;
}
