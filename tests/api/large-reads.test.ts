import { setImmediate } from 'node:timers/promises';
import { sql, SqliteQueryCompiler } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { connectKysely } from '../../src/server/db/connect';
import { readerDialect } from '../../src/server/db/sqlite-reader';
import { sqlitePathOf } from '../../src/server/db/store';
import { test } from '../support/district';
import { addSite } from '../support/records';
import { IS_POSTGRES } from '../support/stores';

test.skipIf(IS_POSTGRES)(
  'in a large district, a long query holds up nothing, and threads read what was just saved',
  async ({ district, planner }) => {
    const db = connectKysely(readerDialect(sqlitePathOf(district.store), 0), SqliteQueryCompiler);
    onTestFinished(() => db.destroy());
    const counting =
      sql`with recursive up (n) as (select 1 union all select n + 1 from up where n < 100000)
      select max(n) as most from up`.execute(db);
    expect(await Promise.race([counting, setImmediate('a turn')])).toBe('a turn');
    expect((await counting).rows).toEqual([{ most: 100_000 }]);

    const sitesIn = (source) => source.selectFrom('sites').selectAll().execute();
    for (const count of [1, 2]) {
      await addSite(planner, { name: `Pond ${count}` });
      expect(await sitesIn(db)).toStrictEqual(await sitesIn(district.services.database.read));
    }
    await expect(sql`select * from nowhere`.execute(db)).rejects.toThrow();
    expect(await sitesIn(db)).toHaveLength(2);
  },
);
