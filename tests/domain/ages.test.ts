import { expect, test } from 'vitest';
import { describeAge } from '../../src/domain/time';

test('an age is given in a unit that suits it', () => {
  const ages = ['01T00:01', '01T01:59', '02T23:59', '09T00:00'].map((now) =>
    describeAge('2026-07-01T00:00Z', `2026-07-${now}Z`),
  );
  expect(ages).toEqual(['a moment ago', '119 minutes ago', '47 hours ago', '8 days ago']);
});
