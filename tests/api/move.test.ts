import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD } from '../../src/demo/staff';
import { openDatabase } from '../../src/server/db/open';
import { signIn } from '../support/client';
import { dipper, serving } from '../support/command';
import { addSite } from '../support/records';
import { RELEASES, unpackDistrict } from '../support/releases';
import { IS_POSTGRES, newStore } from '../support/stores';
import { everyRowIn, everyRowOf } from '../support/whole';

test.runIf(IS_POSTGRES)(
  'a district moves whole to PostgreSQL, works there, and shows in GIS views',
  async () => {
    const { options, remove } = await newStore();
    onTestFinished(remove);
    const { data, databaseUrl } = options;
    const move = () => dipper(['move', '--data', data, '--database-url', databaseUrl]);
    unpackDistrict(RELEASES.at(-1), data);
    const old = await serving(['serve', '--data', data]);
    expect(move().stderr).toContain('Stop it first');
    await old.stop();
    expect(move()).toMatchObject({ status: 0, stderr: '' });
    expect(move().stderr).toContain('already holds a district');
    expect(dipper(['backup', `${data}/old`, '--data', data]).stderr).toContain('has moved');

    const database = await openDatabase(options);
    onTestFinished(database.close);
    const [before, after] = [await everyRowIn({ data }), await everyRowOf(database)];
    expect(Object.keys(after).sort()).toEqual(Object.keys(before).sort());
    for (const [table, rows] of Object.entries(before))
      expect(
        after[table].find((row, index) => row !== rows[index]) ?? after[table].length,
        table,
      ).toBe(rows.length);

    const server = await serving(['serve', '--data', data, '--database-url', databaseUrl]);
    onTestFinished(server.stop);
    const admin = await signIn(server.url, 'admin', PASSWORD);
    expect((await addSite(admin)).id).toBeGreaterThan(before.sites.length);
    for (const [view, list] of [
      ['sites', '/sites?kind=point'],
      ['site_lines', '/sites?kind=line'],
      ['blocks', '/blocks'],
      ['treatments', '/treatments'],
    ]) {
      const shaped = sql`select count(geom) as total from ${sql.id('gis', view)}`;
      expect((await shaped.execute(database.read)).rows, view).toEqual([
        { total: (await admin.get(list)).total },
      ]);
      await expect(sql`delete from ${sql.id('gis', view)}`.execute(database.read)).rejects.toThrow(
        'cannot delete',
      );
    }
  },
);
