import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';

/** Each takes memory in every connection, so only the first that prove common are kept. */
const MOST_PREPARED = 400;
const USES_BEFORE_PREPARING = 3;
const MOST_COUNTED = 5000;
const LONGEST_TEXT = 10_000;

/** Planning a query of many joins takes longer than running it, so common ones are prepared. */
export function preparing(pool: pg.Pool): PostgresPool {
  const [names, uses] = [new Map<string, string>(), new Map<string, number>()];
  function nameOf(text: string): string | undefined {
    if (names.has(text) || names.size >= MOST_PREPARED) return names.get(text);
    if (text.length > LONGEST_TEXT || !/^\s*(select|insert|update)\b/.test(text)) return undefined;
    // The best plan for a search depends on its words.
    if (text.includes(' like ')) return undefined;
    if (uses.size > MOST_COUNTED) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count >= USES_BEFORE_PREPARING) names.set(text, `dipper_${names.size}`);
    return names.get(text);
  }

  // Kysely tells a new connection from a known one by its identity.
  const wrapped = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      const query = (text: string, values: unknown[]) =>
        client.query({ text, values, name: nameOf(text) });
      const own = wrapped.get(client) ?? { query: query as never, release: () => client.release() };
      wrapped.set(client, own);
      return own;
    },
  };
}
