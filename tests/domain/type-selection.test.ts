import { expect, test } from 'vitest';
import { toggleType } from '../../src/domain/forms/type-selection';

test('the first type selected is primary, until it is cleared', () => {
  const steps = [5, 7, 5, 7].reduce(
    (all, id) => [...all, toggleType(all.at(-1), id)],
    [{ typeIds: [], primaryId: null }],
  );
  expect(steps.map(({ primaryId }) => primaryId)).toEqual([null, 5, 5, 7, null]);
});
