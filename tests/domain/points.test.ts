import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/domain/arrays';
import { clustersInside, countInside, rowsInside } from '../../src/domain/points/clusters';
import { packPoints, unpackPoints } from '../../src/domain/points/packing';
import { NO_POINTS, patchPoints, rowsOf } from '../../src/domain/points/table';

const SEEDED = { seed: 7, numRuns: 60 };
const id = fc.integer({ min: 1, max: 80 });
const degrees = (least, most) =>
  fc.integer({ min: least * 1e7, max: most * 1e7 }).map((steps) => steps / 1e7);
const rows = (position) =>
  fc.uniqueArray(
    fc.record({ id, position, properties: fc.constantFrom({ type: 'é' }, { type: 'b' }) }),
    {
      selector: (row) => row.id,
      maxLength: 60,
    },
  );
const anywhere = rows(fc.tuple(degrees(-180, 180), degrees(-90, 90)));
const byId = (list) => list.toSorted((a, b) => a.id - b.id).map((row) => ({ ...row }));

test('a table that is patched, packed and unpacked holds just the latest of each row', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anywhere, fc.array(id)), { maxLength: 4 }), (steps) => {
      const expected = new Map();
      let table = NO_POINTS;
      for (const [changed, removed] of steps) {
        table = patchPoints(table, changed, removed);
        for (const gone of removed) expected.delete(gone);
        for (const row of changed) expected.set(row.id, row);
      }
      const read = unpackPoints(packPoints(table, { version: 'v' }).buffer);
      expect([read.version, byId(rowsOf(read.table))]).toEqual(['v', byId([...expected.values()])]);
      expect(table.properties.length).toBeLessThanOrEqual(2);
    }),
    SEEDED,
  );
});

test('clusters, rows and counts each account for every shown point once', () => {
  const box = [-83, 25, -80, 28];
  fc.assert(
    fc.property(
      rows(fc.tuple(degrees(-82, -81), degrees(26, 27))),
      fc.constantFrom(0.1, 0.33, 5),
      (given, cell) => {
        const table = patchPoints(NO_POINTS, given);
        const crowd = {
          table,
          shown: Uint8Array.from(table.properties, ({ type }) => Number(type === 'b')),
        };
        const shown = given.filter(({ properties }) => properties.type === 'b').length;
        expect([
          sum(clustersInside(crowd, box, cell).map(({ count }) => count)),
          rowsInside(crowd, box).length,
          sum(countInside(crowd, box)),
        ]).toEqual([shown, shown, shown]);
      },
    ),
    SEEDED,
  );
});
