import { expect, test } from 'vitest';
import { mergeKeyed, mergeSetsByKey } from '../../src/domain/merging';

test('merging never brings back what the other person took away', () => {
  const base = { audit: ['list'], sites: ['list', 'add'] };
  expect(mergeSetsByKey(base, { ...base, zones: ['list'] }, { sites: ['list'] })).toEqual({
    sites: ['list'],
    zones: ['list'],
  });
  const [a, b, mine, theirs] = ['a', 'b', 'mine', 'theirs'].map((key) => ({ key }));
  expect(mergeKeyed([a, b], [a, b, mine], [{ ...b, label: 'New' }, theirs])).toEqual([
    { ...b, label: 'New' },
    mine,
    theirs,
  ]);
});
